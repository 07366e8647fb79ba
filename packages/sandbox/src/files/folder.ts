import { mkdir, writeFile } from "node:fs/promises";
import { parse, resolve } from "node:path";

/** Writes a new file, and gives its path. A name that is taken gets a number. */
export async function saveInFolder(folder: string, plainName: string, data: Uint8Array): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const { name, ext } = parse(plainName);
  for (let number = 1; ; number++) {
    const path = resolve(folder, number === 1 ? plainName : `${name}-${number}${ext}`);
    try {
      // With this flag a link is not followed either.
      await writeFile(path, data, { flag: "wx", mode: 0o600 });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
