import { judge } from "@toolshape/testing/type-scores";
import { expect } from "vitest";
import { jsonSchemaToTypeScript } from "../src/index.ts";

export const STRING = { type: "string" };
export const NUMBER = { type: "number" };

export const object = (properties, more = {}) => ({ type: "object", properties, ...more });
export const requiring = (properties, more = {}) => object(properties, { required: Object.keys(properties), ...more });
export const arrayOf = (items, more = {}) => ({ type: "array", items, ...more });
export const conditional = (condition, then, otherwise) => ({ if: condition, then, else: otherwise });
export const ref = (name) => ({ $ref: `#/$defs/${name}` });
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

export const oneLine = (code) => code.replace(/\s+/g, " ");
export const occurrences = (code, text) => code.split(text).length - 1;
export const placesOf = (diagnostics) => diagnostics.map(({ code, path }) => `${code} ${path}`);

/** Asks the real compiler what a schema's type admits. */
export function expectType(schema, { admits = [], refuses = [], exact = false }) {
  const { code } = jsonSchemaToTypeScript(schema, { typeName: "T", exact });
  const instances = [...admits, ...refuses];
  const [{ errors, accepted }] = judge([{ code, instances }]);
  expect(errors, code).toEqual([]);
  expect(
    instances.filter((_, index) => accepted[index]),
    code,
  ).toEqual(admits);
}
