import { mkdir, open, rm } from "node:fs/promises";
import { parse, resolve } from "node:path";

/** Writes a new file, and gives its path. A name that is taken gets a number. */
export async function saveInFolder(folder: string, plainName: string, data: Uint8Array): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const { name, ext } = parse(plainName);
  for (let number = 1; ; number++) {
    const path = resolve(folder, number === 1 ? plainName : `${name}-${number}${ext}`);
    // With this flag a link is not followed either.
    const file = await open(path, "wx", 0o600).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EEXIST") throw error;
    });
    if (!file) continue;
    try {
      await file.writeFile(data).finally(() => file.close());
      return path;
    } catch (error) {
      // What a full disk has cut short would pass for the file.
      await rm(path);
      throw error;
    }
  }
}
