import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { claudeStateFile, userFolders } from "@toolshape/mcp-adapter/internal";

export interface ClientFile {
  /** Absent for a file that was named, and lies in no usual place. */
  client?: string;
  path: string;
  /** It holds for all of the user's projects. */
  isUsers: boolean;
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
  const users = userFiles().map(([client, path]) => ({ client, path: resolve(path), isUsers: true }));
  if (named.length > 0) {
    const inProject = (path: string): ClientFile => ({
      client: PROJECT_FILES.find(([, name]) => path.endsWith(sep + name))?.[0],
      path,
      isUsers: false,
    });
    return distinct(named.map((path) => users.find((file) => file.path === path) ?? inProject(path)));
  }
  const projects = PROJECT_FILES.map(([client, name]) => ({ client, path: resolve(name), isUsers: false }));
  return distinct([...users, ...projects].filter(({ path }) => existsSync(path))).map((file) => ({
    ...file,
    isShared: !file.isUsers && isInGit(file.path),
  }));
}

function userFiles(): [client: string, path: string][] {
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
  const real = files.map(({ path }) => (existsSync(path) ? realpathSync(path) : path));
  return files.filter((_, at) => real.indexOf(real[at] as string) === at);
}

function isInGit(path: string): boolean {
  return spawnSync("git", ["ls-files", "--error-unmatch", basename(path)], { cwd: dirname(path) }).status === 0;
}
