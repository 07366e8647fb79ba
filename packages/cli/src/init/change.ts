// What `init` does to one client's file, and the folder in which it keeps servers and backups.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { messageOf } from "@toolshape/schema-ast/internal";
import { describeSystemError } from "@toolshape/sources/internal/files";
import envPaths from "env-paths";
import { replaceFile, writing } from "../write-file.ts";
import type { Served } from "./sign-ins.ts";

export interface Change {
  title: string;
  /** What would happen, for a person. */
  lines: string[];
  /** In an order that loses no server if it is cut short. */
  writes: Write[];
  served?: Served[];
  /** The file is left alone, because it cannot be read or changed. */
  hasFailed?: boolean;
}

interface Write {
  path: string;
  /** The text that the plan was made from. A new file has none. */
  was?: string;
  /** Without it, the file is removed. */
  text?: string;
  backupName: string;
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

/** Backs all files up, and then replaces each. Gives the client's backup. */
export function applyChange({ writes }: Change): string | undefined {
  const time = new Date().toISOString().replace(/[:.]/g, "-");
  const backups = writes.map(({ path, was, backupName }) => {
    if (was === undefined) return undefined;
    const backup = join(ownFolder(), "backups", `${backupName}.${time}${extname(path)}`);
    save(backup, was);
    return backup;
  });
  for (const [at, { path, text }] of writes.entries()) {
    writes.slice(at).forEach(assertUnchanged);
    if (text === undefined) writing(path, () => rmSync(path));
    else save(path, text);
  }
  return backups.find((backup) => backup?.includes(".client.")) ?? backups[0];
}

function save(path: string, text: string): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, text, OWNER_ONLY);
  });
}

/** A client that is running saves its file at any time. */
function assertUnchanged({ path, was }: Write): void {
  if ((existsSync(path) ? readFileSync(path, "utf8") : undefined) === was) return;
  throw new Error(`${path} has changed meanwhile, and was left as it is. Run the command again.`);
}
