import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { claudeStateFile, projectFolders, userFolders } from "@toolshape/mcp-adapter/internal";
import { realPathOf } from "../write-file.ts";
import { filesIn } from "./change.ts";

export interface ClientFile {
  /** Absent for a file that was named, and lies in no usual place. */
  client?: string;
  path: string;
  /** It holds for all of the user's projects. */
  isUsers: boolean;
  /** The folder for which alone it holds. */
  project?: string;
  /** It was not named, and others get it through Git. */
  isShared?: boolean;
}

const PROJECT_FILES: [client: string, path: string][] = [
  ["Claude Code", ".mcp.json"],
  ["Codex", join(".codex", "config.toml")],
  ["Cursor", join(".cursor", "mcp.json")],
  ["Gemini CLI", join(".gemini", "settings.json")],
  ["opencode", "opencode.json"],
  ["opencode", "opencode.jsonc"],
  ["VS Code", join(".vscode", "mcp.json")],
  ["Zed", join(".zed", "settings.json")],
];

/** The files that are named, or else the user's and the current project's. */
export function findClientFiles(named: string[]): ClientFile[] {
  if (named.length > 0) return distinct(named.map(namedFile));
  const found = [...userFiles(), ...projectFiles(process.cwd())].filter(({ path }) => existsSync(path));
  return distinct(found).map((file) => ({ ...file, isShared: !file.isUsers && isInGit(file.path) }));
}

/** What the client reads together with this file: the user's for a project's, and else those of the known projects. */
export function filesBeside({ client, path, isUsers }: ClientFile, projects: string[]): ClientFile[] {
  const folders = [...projectFolders(process.cwd()), ...projects];
  const profiles = client === "Codex" ? filesIn(dirname(path)).filter((one) => one.endsWith(".config.toml")) : [];
  const all = isUsers
    ? [...folders.flatMap(projectFiles), ...profiles.map((one) => ({ client, path: one, isUsers }))]
    : userFiles();
  return all.filter((other) => other.client === client && existsSync(other.path));
}

function namedFile(path: string): ClientFile {
  const [client, name] = PROJECT_FILES.find(([, name]) => path.endsWith(sep + name)) ?? [];
  const project = name && resolve(path.slice(0, -name.length));
  return userFiles().find((file) => file.path === path) ?? { client, path, project, isUsers: false };
}

function projectFiles(project: string): ClientFile[] {
  return PROJECT_FILES.map(([client, name]) => ({ client, path: resolve(project, name), project, isUsers: false }));
}

function userFiles(): ClientFile[] {
  return userPaths().map(([client, path]) => ({ client, path: resolve(path), isUsers: true }));
}

function userPaths(): [client: string, path: string][] {
  const { env, platform } = process;
  const home = homedir();
  const { codex, gemini, opencode, zed } = userFolders(env);
  const onMac = platform === "darwin" && join(home, "Library", "Application Support");
  const apps = onMac || (platform === "win32" ? env.APPDATA : env.XDG_CONFIG_HOME) || join(home, ".config");
  const code = join(apps, "Code", "User");
  return [
    ["Claude Code", claudeStateFile(env)],
    ["Claude Desktop", join(apps, "Claude", "claude_desktop_config.json")],
    ["Cline", join(code, "globalStorage", "saoudrizwan.claude-dev", "settings", "cline_mcp_settings.json")],
    ["Codex", join(codex, "config.toml")],
    ["Copilot", join(home, ".copilot", "mcp-config.json")],
    ["Cursor", join(home, ".cursor", "mcp.json")],
    ["Gemini CLI", join(gemini, "settings.json")],
    ["opencode", join(opencode, "opencode.json")],
    ["opencode", join(opencode, "opencode.jsonc")],
    ["VS Code", join(code, "mcp.json")],
    ["Windsurf", join(home, ".codeium", "windsurf", "mcp_config.json")],
    ["Zed", join(zed, "settings.json")],
  ];
}

/** People link one file into the places of several clients. */
function distinct(files: ClientFile[]): ClientFile[] {
  const real = files.map(({ path }) => realPathOf(path));
  return files.filter((_, at) => real.indexOf(real[at] as string) === at);
}

function isInGit(path: string): boolean {
  return spawnSync("git", ["ls-files", "--error-unmatch", basename(path)], { cwd: dirname(path) }).status === 0;
}
