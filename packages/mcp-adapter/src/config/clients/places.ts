// Where clients look for their files.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { type Environment, lookUp } from "../variables.ts";

const PROJECT_SETTINGS = [".vscode", ".cursor", ".gemini", ".zed", ".opencode"];

/** The folder that a client has open when it reads this file, and in which it starts the servers. */
export function projectOf(path: string): string | undefined {
  const folder = dirname(path);
  return PROJECT_SETTINGS.includes(basename(folder)) && dirname(folder) !== homedir() ? dirname(folder) : undefined;
}

/** A folder and those above it, the nearest first. */
export function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

/** A folder and those above it within its Git repository, the nearest first. Outside of one there are none. */
export function foldersInRepository(folder: string): string[] {
  const ancestors = ancestorsOf(folder);
  return ancestors.slice(0, ancestors.findIndex((ancestor) => existsSync(join(ancestor, ".git"))) + 1);
}

/** The folders whose settings apply to one who works in this folder, the farthest first. */
export function projectFolders(folder: string): string[] {
  return [...new Set([folder, ...foldersInRepository(folder)])].reverse();
}

/** For a further work tree of a repository, the first one. */
export function mainWorkTreeOf(root: string): string {
  const marker = join(root, ".git");
  if (!statSync(marker).isFile()) return root;
  const [, main] = /^gitdir: (.+)[/\\]\.git[/\\]worktrees[/\\]/.exec(readFileSync(marker, "utf8")) ?? [];
  return main ? resolve(root, main) : root;
}

/** Where a client keeps the user's own files. */
export function userFolders(env: Environment): Record<"claude" | "codex" | "gemini" | "opencode" | "zed", string> {
  const home = homedir();
  const xdg = lookUp(env, "XDG_CONFIG_HOME") || join(home, ".config");
  const appData = process.platform === "win32" && lookUp(env, "APPDATA");
  return {
    claude: lookUp(env, "CLAUDE_CONFIG_DIR") || join(home, ".claude"),
    codex: lookUp(env, "CODEX_HOME") || join(home, ".codex"),
    gemini: join(lookUp(env, "GEMINI_CLI_HOME") || home, ".gemini"),
    opencode: join(xdg, "opencode"),
    zed: appData ? join(appData, "Zed") : join(xdg, "zed"),
  };
}

/** Claude Code's list of projects and servers, which lies beside its folder unless that has been moved. */
export function claudeStateFile(env: Environment): string {
  return join(lookUp(env, "CLAUDE_CONFIG_DIR") || homedir(), ".claude.json");
}

const SYSTEM_FOLDERS = {
  claude: ["/etc/claude-code", "/Library/Application Support/ClaudeCode", "C:\\Program Files\\ClaudeCode"],
  codex: ["/etc/codex", "/etc/codex", "C:\\ProgramData\\OpenAI\\Codex"],
  gemini: ["/etc/gemini-cli", "/Library/Application Support/GeminiCli", "C:\\ProgramData\\gemini-cli"],
  opencode: ["/etc/opencode", "/Library/Application Support/opencode", "C:\\ProgramData\\opencode"],
} as const;

/** Where an administrator keeps a client's rules. */
export function systemFolder(client: keyof typeof SYSTEM_FOLDERS): string {
  const [linux, mac, windows] = SYSTEM_FOLDERS[client];
  return process.platform === "win32" ? windows : process.platform === "darwin" ? mac : linux;
}
