// `x-mcp-header`: arguments that are copied into HTTP headers, so that a proxy can route by them.
import { isObject } from "@toolshape/schema-ast/internal";

const KEYWORD = "x-mcp-header";
const HTTP_TOKEN = /^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$/;
const HEADER_TYPES: unknown[] = ["string", "integer", "boolean"];
/** Visible ASCII, with blanks only inside, that cannot be taken for the encoded form. */
const PLAIN_VALUE = /^(?!=\?base64\?.*\?=$)[!-~]([\t -~]*[!-~])?$/;
const DATA_KEYWORDS = ["const", "default", "enum", "examples"];
const SCHEMA_MAPS = ["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"];

interface Declaration {
  name: unknown;
  type: unknown;
  /** Absent where more than `properties` leads to the declaration. */
  path: string[] | undefined;
}

export function paramHeaders(inputSchema: unknown, args: unknown): Record<string, string> {
  const headers = declarationsIn(inputSchema).flatMap(({ name, path = [] }) => {
    const value = path.reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), args);
    if (!["string", "number", "bigint", "boolean"].includes(typeof value)) return [];
    const text = String(value);
    return [
      [`Mcp-Param-${name}`, PLAIN_VALUE.test(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`],
    ];
  });
  return Object.fromEntries(headers);
}

/** What is wrong with a tool's declarations. The specification has a client leave such a tool out. */
export function paramHeaderFault(inputSchema: unknown): string | undefined {
  const names = new Set<string>();
  for (const { name, type, path } of declarationsIn(inputSchema)) {
    if (typeof name !== "string" || !HTTP_TOKEN.test(name)) return `an ${KEYWORD} that is no header name`;
    if (!path?.length) return `the ${KEYWORD} "${name}" in a place that "properties" alone do not lead to`;
    if (!HEADER_TYPES.includes(type)) return `the ${KEYWORD} "${name}" on what is no string, integer or boolean`;
    if (names.has(name.toLowerCase())) return `the ${KEYWORD} "${name}" twice`;
    names.add(name.toLowerCase());
  }
  return undefined;
}

function declarationsIn(inputSchema: unknown): Declaration[] {
  const declarations: Declaration[] = [];
  const places: [schema: unknown, path?: string[]][] = [[inputSchema, []]];
  for (const [schema, path] of places) {
    if (!isObject(schema)) continue;
    for (const [keyword, value] of Object.entries(schema)) {
      if (keyword === KEYWORD) declarations.push({ name: value, type: schema.type, path });
      else if (SCHEMA_MAPS.includes(keyword) && isObject(value)) {
        const parent = keyword === "properties" ? path : undefined;
        for (const [key, child] of Object.entries(value)) places.push([child, parent && [...parent, key]]);
      } else if (!DATA_KEYWORDS.includes(keyword)) for (const child of [value].flat()) places.push([child]);
    }
  }
  return declarations;
}
