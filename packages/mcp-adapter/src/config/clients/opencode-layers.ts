// What opencode merges into one configuration, in the order of its `config/config.ts`.
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { AGENT_FOLDERS_DEPTH, type OtherFile } from "../other-files.ts";
import { readFrontMatter, readJson } from "../syntax.ts";
import { lookUp } from "../variables.ts";
import { at, type ConfigFile } from "./client.ts";
import { ancestorsOf, foldersInRepository, projectOf, systemFolder, userFolders } from "./places.ts";

const FILE_NAMES = ["opencode.json", "opencode.jsonc"];

/** A later layer overrides an earlier one. The named file is among them. */
export function opencodeLayers(file: ConfigFile): OtherFile[] {
  const { document, path, cwd, env, others } = file;
  const named = { path, document };
  const [customFile, customFolder] = ["OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR"].map((name) => {
    const value = lookUp(env, name);
    return value ? [resolve(cwd, value)] : [];
  }) as [string[], string[]];
  const user = userFolders(env).opencode;
  const userFiles = [join(user, "config.json"), ...filesIn(user), ...customFile];
  if (!FILE_NAMES.includes(basename(path)) && !userFiles.includes(path)) return [named];

  const start = projectFolderOf(path) ?? cwd;
  const inRepository = foldersInRepository(start);
  const nearestFirst = inRepository.length > 0 ? inRepository : ancestorsOf(start);
  const ownFolders = new Set([...nearestFirst, homedir()].map((folder) => join(folder, ".opencode")));
  const read = (paths: string[]): OtherFile[] => paths.flatMap((one) => (one === path ? named : others.read(one)));
  const variable = (name: string, wrap = (value: unknown): unknown => value): OtherFile => ({
    path: name,
    document: wrap(readJson(lookUp(env, name) ?? "", name)),
  });
  const layers = [
    ...read([...userFiles, ...nearestFirst.toReversed().flatMap(filesIn)]),
    ...markdownAgents(user, file),
    ...[...ownFolders, ...customFolder].flatMap((folder) => [
      ...read(filesIn(folder)),
      ...markdownAgents(folder, file),
    ]),
    variable("OPENCODE_CONFIG_CONTENT"),
    ...read(filesIn(systemFolder("opencode"))),
    variable("OPENCODE_PERMISSION", (permission) => ({ permission })),
  ];
  return layers.includes(named) ? layers : [named, ...layers];
}

/** The file in ~/.config/opencode is for every project. */
export function projectFolderOf(path: string): string | undefined {
  const folder = dirname(path);
  return projectOf(path) ?? (/^\.?opencode$/.test(basename(folder)) ? undefined : folder);
}

function filesIn(folder: string): string[] {
  return FILE_NAMES.map((name) => join(folder, name));
}

/** Each as the JSON that would say the same. */
function markdownAgents(parent: string, { others }: ConfigFile): OtherFile[] {
  return ["agent", "agents", "mode", "modes"].flatMap((kind) => {
    const folder = join(parent, kind);
    return others.readFolder(folder, ".md", AGENT_FOLDERS_DEPTH).map(({ path, document }) => {
      const agent = readFrontMatter(String(document), ["name", "tools", "permission", "permissions"], path);
      const name = at(agent, "name") ?? relative(folder, path).replaceAll("\\", "/").replace(/\.md$/, "");
      return { path, document: { agent: { [String(name)]: agent } } };
    });
  });
}
