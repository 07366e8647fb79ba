// What `init` does to one client's file, and the folder in which it keeps servers and backups.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { messageOf } from "@toolshape/schema-ast/internal";
import { describeSystemError } from "@toolshape/sources/internal/files";
import { writeFileSync } from "atomically";
import envPaths from "env-paths";
import type { Served } from "./sign-ins.ts";

export interface Change {
  title: string;
  /** What would happen, for a person. */
  lines: string[];
  /** In an order that loses no server if it is cut short. Without a text, the file is removed. */
  writes: { path: string; text?: string; backupName: string }[];
  served?: Served[];
  /** The file is left alone, because it cannot be read or changed. */
  hasFailed?: boolean;
}

/** They hold keys. */
const OWNER_ONLY = 0o600;

export function ownFolder(): string {
  return envPaths("toolshape", { suffix: "" }).config;
}

/** The file to which the servers of a client's file are moved. */
export function movedPathOf(client: string, path: string, extension: string): string {
  const digest = createHash("sha256").update(path).digest("hex").slice(0, 8);
  return join(ownFolder(), `${client.toLowerCase().replaceAll(" ", "-")}-${digest}${extension}`);
}

/** The backups of a client's file are named after its moved file. */
export function backupNames(movedPath: string): { ofClient: string; ofMoved: string } {
  const name = basename(movedPath, extname(movedPath));
  return { ofClient: `${name}.client`, ofMoved: `${name}.moved` };
}

/** The newest first. */
export function backupsNamed(name: string): string[] {
  return filesIn(join(ownFolder(), "backups"))
    .filter((path) => basename(path).startsWith(`${name}.`))
    .reverse();
}

export function filesIn(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .sort()
        .map((name) => join(folder, name))
    : [];
}

/** A byte order mark stays in the text, so that it is written again. */
export function readForEditing(path: string): string {
  let bytes: Buffer;
  try {
    accessSync(path, constants.W_OK);
    bytes = readFileSync(path);
  } catch (error) {
    throw new Error(`${path} cannot be changed: ${describeSystemError(error)}.`, { cause: error });
  }
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${path} is not UTF-8 text. Save it with that encoding.`);
  return bytes.toString();
}

/** One client's file that cannot be used does not hold up the others. */
export function unlessFailing<Planned>(title: string, plan: () => Planned): Planned | Change {
  try {
    return plan();
  } catch (error) {
    return { title, lines: [`left alone: ${messageOf(error)}`], writes: [], hasFailed: true };
  }
}

/** Backs each file up and replaces it in one step, through any link and with its permissions. Gives the client's backup. */
export function applyChange({ writes }: Change): string | undefined {
  const time = new Date().toISOString().replace(/[:.]/g, "-");
  const backups = writes.map(({ path, text, backupName }) => {
    const backup = existsSync(path) ? join(ownFolder(), "backups", `${backupName}.${time}${extname(path)}`) : undefined;
    try {
      if (backup) writeFileSync(backup, readFileSync(path), { mode: OWNER_ONLY });
      if (text === undefined) rmSync(path);
      else writeFileSync(path, text, backup ? {} : { mode: OWNER_ONLY });
    } catch (error) {
      throw new Error(`Cannot write ${path}: ${describeSystemError(error)}.`, { cause: error });
    }
    return backup;
  });
  return backups.find((backup) => backup?.includes(".client.")) ?? backups[0];
}
