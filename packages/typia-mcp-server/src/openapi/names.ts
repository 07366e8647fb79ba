// Names follow HttpLlm's, so that a prompt or script written for one controller fits the other.
import { NamingConvention } from "@typia/utils";
import { MAX_NAME_LENGTH } from "../names.ts";
import { GROUPS, type Operation, PLACEHOLDER } from "./operation.ts";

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
  return NamingConvention.variable(word) ? word : `_${word}`;
}
