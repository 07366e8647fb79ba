import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { describeSystemError } from "@toolshape/sources/internal/files";

/** Names the file in an error of `write`. */
export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${describeSystemError(error)}.`, { cause: error });
  }
}

/**
 * Replaces a file in one step, through any link and with its owner and permissions, or else leaves it whole.
 * `atomically` takes a short write, as on a full disk, for a whole one.
 */
export function replaceFile(path: string, text: string, modeIfNew = 0o666): void {
  const earlier = fs.statSync(path, { throwIfNoEntry: false });
  // A device, or a link to a file that is yet to be made, has nothing to lose.
  if (!earlier?.isFile() && fs.lstatSync(path, { throwIfNoEntry: false })) {
    fs.writeFileSync(path, text, { mode: modeIfNew });
    return;
  }
  const target = realPathOf(path);
  const draft = `${target}.${randomUUID().slice(0, 8)}.tmp`;
  if (earlier) fs.accessSync(target, fs.constants.W_OK);
  try {
    fs.writeFileSync(draft, text, { mode: earlier ? 0o600 : modeIfNew, flush: true });
    if (earlier) takeAttributes(draft, earlier);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** A file that does not exist keeps its path. */
export function realPathOf(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : path;
}

function takeAttributes(path: string, { uid, gid, mode }: fs.Stats): void {
  try {
    fs.chownSync(path, uid, gid);
  } catch {
    // Only root may give a file away.
  }
  fs.chmodSync(path, mode);
}
