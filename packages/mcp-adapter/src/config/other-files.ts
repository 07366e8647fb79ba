import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readNamedFile } from "./named-file.ts";
import { readJson, readToml } from "./syntax.ts";

/** Clients find agents' files in folders of any depth. A limit ends a circle of links. */
export const AGENT_FOLDERS_DEPTH = 4;

/** A file in which a client keeps more than the named one says. */
export interface OtherFile {
  path: string;
  document: unknown;
}

/** Reads each of a client's other files once. One that cannot be read is an error, since it may hold restrictions. */
export class OtherFiles {
  private readonly documents = new Map<string, unknown>();
  private readonly onLookedFor: ((path: string) => void) | undefined;

  constructor(onLookedFor?: (path: string) => void) {
    this.onLookedFor = onLookedFor;
  }

  /** Those of the paths that exist, in their order. */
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

  private find(path: string): ReturnType<typeof statSync> {
    this.onLookedFor?.(path);
    return existsSync(path) ? statSync(path) : undefined;
  }

  private documentAt(path: string): unknown {
    if (!this.documents.has(path)) {
      const parse = path.endsWith(".toml") ? readToml : path.endsWith(".md") ? frontMatterOf : readJson;
      this.documents.set(path, parse(readNamedFile(path, "The client's file", Error), path));
    }
    return this.documents.get(path);
  }
}

/** As text, since clients take more there than YAML allows. */
function frontMatterOf(text: string): string {
  return /^\s*---(.*?)\n---/s.exec(text.replace(/\r\n?/g, "\n"))?.[1] ?? "";
}
