// Names follow HttpLlm's, so that a prompt or script written for one controller fits the other.
import { createHash } from "node:crypto";
import type { Operation } from "./document/operation.ts";
import { GROUPS } from "./document/parameters.ts";
import { PLACEHOLDER } from "./document/path-template.ts";

/** MCP allows 128 characters and dots; the model providers behind a client allow neither. */
const MAX_NAME_LENGTH = 64;
/** The words before which HttpLlm puts an underscore. */
const RESERVED_WORDS = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let module new null package private protected public
  return static super switch this throw true try typeof var void while with yield`.split(/\s+/),
);

/** A name that every client takes. One that is too long or taken ends in a hash of `label`, which tells whose it is. */
export function distinctName(wanted: string, label: string, isTaken: (name: string) => boolean): string {
  let name = wanted.replace(/[^\w-]/g, "_");
  for (let hash = label; name.length > MAX_NAME_LENGTH || isTaken(name); ) {
    hash = createHash("sha256").update(hash).digest("hex").slice(0, 8);
    name = `${name.slice(0, MAX_NAME_LENGTH - hash.length - 1)}_${hash}`;
  }
  return name;
}

/** The argument that holds each path parameter. */
export function pathKeys({ parameters }: Operation): Map<string, string> {
  const taken = new Set<string>([...GROUPS, "body"]);
  const keys = new Map<string, string>();
  for (const { name } of parameters.filter((parameter) => parameter.in === "path")) {
    let key = identifier(name);
    while (taken.has(key)) key = `_${key}`;
    taken.add(key);
    keys.set(name, key);
  }
  return keys;
}

/** `GET /pets/{id}` is `pets_getById`. */
export function nameFromPath(operation: Operation): string {
  const segments = operation.path
    .replace(PLACEHOLDER, "")
    .split("/")
    .filter((segment) => /\w/.test(segment));
  const keys = Array.from(
    pathKeys(operation).values(),
    (key) => key.charAt(0).toUpperCase() + key.slice(1).toLowerCase(),
  );
  const verb = operation.method === "delete" ? "erase" : operation.method;
  const words = [...segments.map(identifier), keys.length > 0 ? `${verb}By${keys.join("And")}` : verb];
  // The end of a path says the most.
  while (words.length > 2 && words.join("_").length > MAX_NAME_LENGTH) words.shift();
  return words.join("_");
}

function identifier(text: string): string {
  const word = text.replace(/\W/g, "_");
  return /^\D/.test(word) && !RESERVED_WORDS.has(word) ? word : `_${word}`;
}
