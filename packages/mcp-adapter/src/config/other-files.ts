import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { expandHome } from "./expand-home.ts";
import { EntryError } from "./server-config.ts";
import { readJson, readToml } from "./syntax.ts";

/** Clients find agents' files in folders of any depth. A limit ends a circle of links. */
export const AGENT_FOLDERS_DEPTH = 4;

/** A file in which a client keeps more than the named one says. */
export interface OtherFile {
  path: string;
  document: unknown;
}

/** Reads whatever a configuration depends on, and tells of each place, so that all of it can be followed. */
export class OtherFiles {
  private readonly documents = new Map<string, unknown>();
  private readonly onLookedFor: ((path: string) => void) | undefined;

  constructor(onLookedFor?: (path: string) => void) {
    this.onLookedFor = onLookedFor;
  }

  /** Those of the paths that exist, in their order. One that cannot be read is an error: it may hold restrictions. */
  read(...paths: string[]): OtherFile[] {
    return [...new Set(paths)]
      .filter((path) => this.find(path)?.isFile())
      .map((path) => ({ path, document: this.documentAt(path) }));
  }

  /** The files of a folder that end so, by name. `depth` is how many levels of folders within it count too. */
  readFolder(folder: string, ending: string, depth = 0): OtherFile[] {
    const names = this.find(folder)?.isDirectory() ? readdirSync(folder).sort() : [];
    return names.flatMap((name) => {
      const path = join(folder, name);
      if (name.endsWith(ending)) return this.read(path);
      return depth > 0 ? this.readFolder(path, ending, depth - 1) : [];
    });
  }

  /** UTF-8, or UTF-16 with a byte order mark. `role` starts the message for a file that cannot be read. */
  readText(path: string, role: string, Failure: new (message: string) => Error = EntryError): string {
    this.onLookedFor?.(path);
    try {
      return legacyHookDecode(readFileSync(path), "utf-8");
    } catch (error) {
      throw new Failure(`${role} ${path} cannot be read (${(error as NodeJS.ErrnoException).code})`);
    }
  }

  /** The value of a variable that stands for a file's text. */
  readVariable(path: string, folder: string): string {
    return this.readText(resolve(folder, expandHome(path)), "the file").trim();
  }

  has(path: string): boolean {
    return this.find(path) !== undefined;
  }

  private find(path: string): ReturnType<typeof statSync> {
    this.onLookedFor?.(path);
    return existsSync(path) ? statSync(path) : undefined;
  }

  private documentAt(path: string): unknown {
    if (!this.documents.has(path)) {
      const parse = path.endsWith(".toml") ? readToml : path.endsWith(".md") ? frontMatterOf : readJson;
      this.documents.set(path, parse(this.readText(path, "The client's file", Error), path));
    }
    return this.documents.get(path);
  }
}

/** As text, since clients take more there than YAML allows. */
function frontMatterOf(text: string): string {
  return /^\s*---(.*?)\n---/s.exec(text.replace(/\r\n?/g, "\n"))?.[1] ?? "";
}
