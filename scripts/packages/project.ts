import { type ExecFileSyncOptionsWithStringEncoding, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fromRoot } from "@toolshape/testing/paths";

// `npm run` lends the checkout's own programs and settings to its children. A user's project has neither.
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry$)|^NODE_PATH$/.test(name)),
);
const userPath = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.startsWith(fromRoot()));

const BEFORE_IDLE_WORKERS_RETIRE_MS = 50_000;

/** An empty project outside the checkout. */
export class Project {
  private readonly folder: string;
  private readonly options: ExecFileSyncOptionsWithStringEncoding;
  private readonly env: NodeJS.ProcessEnv;

  constructor(folder: string, { env, firstOnPath }: { env?: NodeJS.ProcessEnv; firstOnPath?: string } = {}) {
    this.folder = folder;
    this.options = { cwd: folder, encoding: "utf8", stdio: "pipe" };
    const PATH = [firstOnPath ?? [], userPath].flat().join(delimiter);
    this.env = { ...userEnv, TOOLSHAPE_STORE: "memory", ...env, PATH };
    mkdirSync(folder, { recursive: true });
    this.write("package.json", JSON.stringify({ private: true, type: "module" }));
  }

  write(file: string, text: string): void {
    writeFileSync(join(this.folder, file), text);
  }

  /** A command's stdout. A failure throws, with its stderr. */
  run(command: string, ...args: string[]): string {
    return execFileSync(command, args, { ...this.options, env: this.env, timeout: 900_000 });
  }

  /** The same, with no environment but the one given. A program that is held open fails. */
  runIn(env: NodeJS.ProcessEnv, command: string, ...args: string[]): string {
    return execFileSync(command, args, { ...this.options, env, timeout: BEFORE_IDLE_WORKERS_RETIRE_MS });
  }

  installedPackages(): string[] {
    const { packages } = JSON.parse(readFileSync(join(this.folder, "node_modules/.package-lock.json"), "utf8"));
    return Object.keys(packages).map((path) => path.replace(/.*node_modules\//, ""));
  }
}
