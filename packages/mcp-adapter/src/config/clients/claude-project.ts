// Claude Code keeps each project's own servers and switches in ~/.claude.json, under the project's folder.
import { homedir } from "node:os";
import { tableAt } from "./client.ts";
import { ancestorsOf, foldersInRepository, mainWorkTreeOf } from "./places.ts";

interface Project {
  folder: string;
  settings: unknown;
}

/**
 * The listed projects that hold for a folder, the farthest first. Claude Code names a project after its repository's
 * root, and earlier versions after the folder itself. Outside of a repository, it is the nearest listed folder.
 */
export function claudeProjects(document: unknown, cwd: string): Project[] {
  const listed = Object.entries(tableAt(document, "projects"));
  if (listed.length === 0) return [];
  const projectsAt = (folder: string): Project[] =>
    listed.filter(([key]) => comparable(key) === comparable(folder)).map(([, settings]) => ({ folder, settings }));

  const inRepository = foldersInRepository(cwd).reverse();
  const [root] = inRepository;
  if (root) return [...new Set([mainWorkTreeOf(root), ...inRepository])].flatMap(projectsAt);
  // Claude Code lists the home folder once it has been started there, and that is no project of all that lies below.
  const candidates = ancestorsOf(cwd).filter((folder) => folder === cwd || folder !== homedir());
  return candidates.map(projectsAt).find((projects) => projects.length > 0) ?? [];
}

/** On Windows, a key may have either slash, and its drive either letter case. */
function comparable(path: string): string {
  const forward = path.normalize().replaceAll("\\", "/").replace(/\/$/, "");
  return /^[a-z]:/i.test(forward) ? forward.toLowerCase() : forward;
}
