// Files that a configuration names.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { EntryError } from "./server-config.ts";

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir);
}

/** UTF-8, or UTF-16 with a byte order mark. `role` starts the message for a file that cannot be read. */
export function readNamedFile(
  path: string,
  role: string,
  Failure: new (message: string) => Error = EntryError,
): string {
  try {
    return legacyHookDecode(readFileSync(path), "utf-8");
  } catch (error) {
    throw new Failure(`${role} ${path} cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** The value of a variable that stands for a file's text. */
export function readVariableFile(path: string, folder: string): string {
  return readNamedFile(resolve(folder, expandHome(path)), "the file").trim();
}
