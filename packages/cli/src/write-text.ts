import { writeFile } from "node:fs/promises";
import { describeSystemError } from "@toolshape/sources/internal/files";

export async function writeText(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch((error: unknown) => {
    throw new Error(`Cannot write ${path}: ${describeSystemError(error)}.`, { cause: error });
  });
}
