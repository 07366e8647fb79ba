import { createHash } from "node:crypto";
import type { Tool } from "@toolshape/schema-ast";

/** MCP allows 128 characters and dots; the model providers behind a client allow neither. */
export const MAX_NAME_LENGTH = 64;
const ILLEGAL_CHARACTERS = /[^A-Za-z0-9_-]/g;

/**
 * Each tool under the name that it is served by: its own, or `namespace__name`.
 * @throws if two tools have the same name in the same namespace.
 */
export function byServedName(tools: readonly Tool[]): Map<string, Tool> {
  const plainNames = new Set(tools.filter((tool) => !tool.namespace).map((tool) => tool.name));
  const identities = new Set<string>();
  const served = new Map<string, Tool>();
  for (const tool of tools) {
    const { name, namespace } = tool;
    const identity = JSON.stringify([namespace || null, name]);
    if (identities.has(identity)) {
      throw new Error(`Two tools are named "${name}"${namespace ? ` in the namespace "${namespace}"` : ""}.`);
    }
    identities.add(identity);
    const isTaken = (candidate: string): boolean => plainNames.has(candidate) || served.has(candidate);
    served.set(namespace ? legalName(`${namespace}__${name}`, identity, isTaken) : name, tool);
  }
  return served;
}

/** A name that every client takes. One that is too long or taken ends in a hash of its owner's identity. */
export function legalName(wanted: string, identity: string, isTaken: (name: string) => boolean): string {
  const name = wanted.replace(ILLEGAL_CHARACTERS, "_");
  if (name.length <= MAX_NAME_LENGTH && !isTaken(name)) return name;
  const hash = createHash("sha256").update(identity).digest("hex").slice(0, 8);
  return legalName(`${name.slice(0, MAX_NAME_LENGTH - hash.length - 1)}_${hash}`, hash, isTaken);
}
