import { readdir, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { DAY_MS } from "@toolshape/schema-ast/internal";
import { dataFolder, withHome } from "./store.ts";

const KEEP_MS = 7 * DAY_MS;

/** Where attached files are written: the folder that `--files` names, or our own, from which old ones are deleted. */
export async function filesFolder(named: string | undefined): Promise<string> {
  if (named) return namedFolder(resolve(withHome(named)));
  const folder = join(dataFolder(), "files");
  const removeIfOld = async (path: string): Promise<void> => {
    if (Date.now() - (await stat(path)).mtimeMs > KEEP_MS) await rm(path);
  };
  const names = await readdir(folder).catch(() => []);
  await Promise.allSettled(names.map((name) => removeIfOld(join(folder, name))));
  return folder;
}

/** A script would find the mistake only at its end, after its calls. */
async function namedFolder(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (found && !found.isDirectory()) throw new Error(`--files takes a folder, and ${path} is a file.`);
  return path;
}
