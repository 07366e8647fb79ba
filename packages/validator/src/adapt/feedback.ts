// The check against the original schema speaks of the original's names. A model knows only the adapted ones.
import { appendPointer, isObject, splitPointer } from "@toolshape/schema-ast/internal";
import type { Fault } from "../arguments/faults.ts";
import type { Key } from "../arguments/schema.ts";
import { type Field, type Form, isNull, leavesOf, type ObjectForm } from "./form.ts";
import { leafFor } from "./restore.ts";

/** A fault of the restored arguments, at its place in the adapted ones. */
export function adaptFault(root: ObjectForm, args: unknown, error: { path: string; message: string }): Fault {
  const keys = splitPointer(error.path);
  const place: Key[] = [];
  let form: Form | undefined = root;
  let value = args;
  while (typeof value === "object" && value !== null) {
    const leaf: Form | undefined = form && leafFor(form, value);
    const [key, field]: [string | undefined, Field?] =
      leaf?.kind === "object" ? fieldFor(leaf, keys[0], value) : [keys[0]];
    if (key === undefined) break;
    if (typeof field?.holds !== "string") keys.shift();
    place.push(Array.isArray(value) ? Number(key) : key);
    form = field?.form ?? (leaf?.kind === "array" ? leaf.items : leaf?.kind === "object" ? leaf.others : undefined);
    value = Object.hasOwn(value, key) ? (value as Record<string, unknown>)[key] : undefined;
  }
  const isInText = form !== undefined && leafFor(form, value)?.kind === "text";
  const within = [isInText && "in this JSON text", keys.length > 0 && `at ${keys.reduce<string>(appendPointer, "")}`];
  const where = within.filter(Boolean).join(" ");
  const how =
    !where && form && isListedAsText(form) && /^(missing; )?expected /.test(error.message) ? ", as JSON text" : "";
  return { place, message: (where && `${where}: `) + withAdaptedNames(root, error.message) + how };
}

function isListedAsText(form: Form): boolean {
  const leaves = leavesOf(form).filter((leaf) => !isNull(leaf));
  return leaves.length > 0 && leaves.every(({ kind }) => kind === "text");
}

/** The field that carries a property of the original, or the key itself where there is none. */
function fieldFor({ fields }: ObjectForm, name: string | undefined, value: object): [string | undefined, Field?] {
  const all = [...fields];
  const own = all.find(([, { holds }]) => holds === "whole" || (typeof holds === "object" && holds.property === name));
  if (own || name === undefined || (isObject(value) && Object.hasOwn(value, name))) return own ?? [name];
  return all.find(([, { holds }]) => holds === "others") ?? [name];
}

/** Only properties of the root are renamed. */
export function withAdaptedNames({ fields }: ObjectForm, text: string): string {
  let adapted = text;
  for (const [key, { holds }] of fields) {
    if (typeof holds === "string" || holds.property === key) continue;
    adapted = adapted.replaceAll(JSON.stringify(holds.property), () => JSON.stringify(key));
  }
  return adapted;
}
