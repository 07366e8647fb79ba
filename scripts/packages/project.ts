import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { fromRoot } from "@toolshape/testing/paths";

// `npm run` lends the checkout's own programs and settings to its children. A user's project has neither.
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry$)|^NODE_PATH$/.test(name)),
);
const userPath = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.startsWith(fromRoot()));

/** An empty project outside the checkout. */
export class Project {
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;

  constructor(folder: string, { env, firstOnPath }: { env?: NodeJS.ProcessEnv; firstOnPath?: string } = {}) {
    this.folder = folder;
    const PATH = [firstOnPath ?? [], userPath].flat().join(delimiter);
    this.env = { ...userEnv, TOOLSHAPE_STORE: "memory", ...env, PATH };
    this.write("package.json", JSON.stringify({ private: true, type: "module" }));
  }

  write(file: string, text: string): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), text);
  }

  /** A command's stdout. A failure throws, with its output. */
  run(command: string, ...args: string[]): Promise<string> {
    return this.runIn(this.env, command, ...args);
  }

  /** The same, with no environment but the one given. */
  async runIn(env: NodeJS.ProcessEnv, command: string, ...args: string[]): Promise<string> {
    const running = promisify(execFile)(command, args, { cwd: this.folder, env, timeout: 900_000, maxBuffer: 2 ** 26 });
    running.child.stdin?.end();
    return (await running).stdout;
  }

  installedPackages(): string[] {
    const { packages } = JSON.parse(readFileSync(join(this.folder, "node_modules/.package-lock.json"), "utf8"));
    return Object.keys(packages).map((path) => path.replace(/.*node_modules\//, ""));
  }
}
