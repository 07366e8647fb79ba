import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Target } from "../shared/target.ts";
import * as lost from "./losses.ts";

const MAX_NAME_LENGTH = 128;
const SEPARATOR = "__";

/** Codex makes identifiers of names, and ends those that collide or are too long with a hash of the original. */
export const codexNaming: Target["naming"] = (prefix, tools) => {
  const server = prefix.slice("mcp__".length, -SEPARATOR.length);
  const namespace = prefix && `mcp__${identifier(server)}`;
  const colliding = collidingIdentifiers(tools);
  const seen = new Set<string>();

  return (original, losses) => {
    const hash = (): string => suffixFor([server, server, "", original, original].join("\0"));
    let own = identifier(original);
    let space = namespace;
    if (colliding.has(own)) {
      own += hash();
      losses.note(lost.COLLIDING_NAME, "name");
    }
    if (space.length + SEPARATOR.length + own.length > MAX_NAME_LENGTH) {
      const suffix = hash();
      const room = MAX_NAME_LENGTH - SEPARATOR.length - suffix.length;
      space = space.slice(0, room);
      own = own.slice(0, room - space.length) + suffix;
      losses.note(lost.LONG_NAME, "name");
    }
    const isDropped = seen.has(original);
    if (isDropped) losses.note(lost.REPEATED_NAME, "name");
    seen.add(original);
    const isSeparated = space === "" || space.endsWith("_") || own.startsWith("_");
    return { name: isSeparated ? space + own : space + SEPARATOR + own, isDropped };
  };
};

function suffixFor(identity: string): string {
  return `_${bytesToHex(sha1(new TextEncoder().encode(identity))).slice(0, 12)}`;
}

function identifier(name: string): string {
  return name.replace(/\W/gu, "_") || "_";
}

function collidingIdentifiers(tools: readonly { name: string }[]): Set<string> {
  const originals = new Map<string, string>();
  const colliding = new Set<string>();
  for (const { name } of tools) {
    const key = identifier(name);
    if ((originals.get(key) ?? name) !== name) colliding.add(key);
    originals.set(key, name);
  }
  return colliding;
}
