import { isDeepStrictEqual } from "node:util";
import { stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { adaptList } from "../src/adapt/adapt-list.ts";
import { leavesOf } from "../src/adapt/form.ts";
import { restoreValue } from "../src/adapt/restore.ts";
import { createSchemaCompiler } from "../src/arguments/index.ts";

export const listOf = (inputSchema) => ({ tools: [{ name: "t", description: "A tool.", inputSchema }] });

const compile = createSchemaCompiler();
const tests = new Map();

export function isValid(schema, value) {
  const key = stringifyJson(schema);
  if (!tests.has(key)) tests.set(key, compile(schema));
  return tests.get(key)(value);
}

/** Gives what a model would send to make a call. Only the adapted schema and `restore` judge whether it is right. */
export function encoderFor(inputSchema, target) {
  const plan = adaptList(listOf(inputSchema), { target }).planOf(0);
  return (args) => (plan ? encode(plan, args) : args);
}

/** Gives `undefined` for a value that the form cannot carry. */
function encode(form, value) {
  const attempts = leavesOf(form).map((leaf) => encodeAs(leaf, value));
  return attempts.find((sent) => sent !== undefined && isDeepStrictEqual(restoreValue(form, sent), value));
}

function encodeAs(leaf, value) {
  if (leaf.kind === "any") return value;
  if (leaf.kind === "text") return stringifyJson(value);
  if (leaf.kind === "scalar") return isValid({ type: leaf.type, ...leaf.kept }, value) ? value : undefined;
  if (leaf.kind === "object") return encodeObject(leaf, value);
  if (!Array.isArray(value) || !isValid({ ...leaf.kept }, value)) return undefined;
  const items = value.map((item) => encode(leaf.items, item));
  return items.includes(undefined) ? undefined : items;
}

function encodeObject({ fields, others }, value) {
  const left = new Map(isObject(value) ? Object.entries(value) : []);
  const entries = [];
  for (const [key, { holds, form, absence, isRequired }] of fields) {
    if (holds === "whole") return encode(form, value) === undefined ? undefined : { [key]: encode(form, value) };
    const own = holds === "others" ? left.size > 0 && Object.fromEntries(left) : left.get(holds.property);
    const isPresent = holds === "others" ? own : left.has(holds.property);
    if (holds === "others") left.clear();
    else left.delete(holds.property);
    if (isPresent || isRequired) entries.push([key, isPresent ? encode(form, own) : undefined]);
    else if (absence) entries.push([key, absence === "null" ? null : { [absence.marker]: true }]);
  }
  for (const [key, entry] of left) entries.push([key, others && encode(others, entry)]);
  return isObject(value) && entries.every(([, sent]) => sent !== undefined) ? Object.fromEntries(entries) : undefined;
}
