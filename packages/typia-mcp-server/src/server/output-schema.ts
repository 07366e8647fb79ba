// The output schema that is listed for a tool. A client holds each result to it, and refuses a whole list for one that
// it cannot compile.
import {
  type ASTNode,
  type JSONSchema,
  parseSchema,
  problemsOf,
  referenceGraphOf,
  relocate,
} from "@toolshape/schema-ast";
import { isUnicodePattern } from "@toolshape/schema-ast/internal";
import { type Keywords, toKeywords } from "../keywords.ts";
import { perSchema } from "../memoize.ts";
import { asObjectSchema, isObjectSchema, type ObjectSchema } from "./schemas.ts";

/** Before MCP 2026-07-28, a structured result must be an object. */
export type ResultRoots = "object" | "any";

export interface OutputSchemas extends Record<ResultRoots, ObjectSchema> {
  isObject: boolean;
  /** Whether it has draft 7's tuple without naming that draft. */
  hasItemsList: boolean;
}

const DEFINITIONS = ["$defs", "definitions"];
/** Clients do not read these, so a malformed one does no harm. */
const ANNOTATION = /^(title|description|default|examples?|deprecated|readOnly|writeOnly)$/;

/** @throws if a client could not compile the schema. */
export const exactSchemas: (schema: Keywords) => OutputSchemas = perSchema(forEachProtocol);

/**
 * For results that may differ from the schema, as an API's do from its document: the schema, or else anything.
 * A client would throw such a result away, and its model would repeat a call that has succeeded.
 */
export const lenientSchemas: (schema: Keywords) => OutputSchemas = perSchema((schema) => {
  const type = isObjectSchema(schema) && { type: "object" };
  return forEachProtocol(embed(schema, "/anyOf/0", (declared) => ({ ...type, anyOf: [declared, {}] })));
});

function forEachProtocol(schema: Keywords): OutputSchemas {
  const nodes = [...referenceGraphOf(parseSchema(schema)).reachable];
  for (const node of nodes) assertCompilable(node);
  const hasItemsList = nodes.some(({ tupleItems, dialect }) => tupleItems && dialect === "2020-12");
  if (isObjectSchema(schema)) {
    const object = asObjectSchema(schema);
    return { object, any: object, isObject: true, hasItemsList };
  }
  const wrap = (result: Keywords): Keywords => ({ type: "object", properties: { result }, required: ["result"] });
  const object = embed(schema, "/properties/result", wrap) as ObjectSchema;
  return { object, any: schema as ObjectSchema, isObject: false, hasItemsList };
}

/** Puts a schema at a place within another. Definitions stay at the root, where every reader looks for them. */
function embed(schema: JSONSchema, place: string, around: (inner: Keywords) => Keywords): Keywords {
  const root = parseSchema(schema);
  // Pointers within a schema that has an address of its own are relative to it, wherever it stands.
  if (/^[^#]/.test(root.identity?.$id ?? "")) {
    const { $schema, ...inner } = toKeywords(schema);
    return { ...($schema !== undefined && { $schema }), ...around(inner) };
  }
  const isDefinition = (path: string): boolean => DEFINITIONS.some((keyword) => path.startsWith(`/${keyword}/`));
  const { $schema, ...inner } = toKeywords(relocate(root, ({ path }) => (isDefinition(path) ? path : place + path)));
  const outer = around(inner);
  for (const keyword of DEFINITIONS) {
    if (keyword in inner) outer[keyword] = inner[keyword];
    delete inner[keyword];
  }
  return $schema === undefined ? outer : { $schema, ...outer };
}

function assertCompilable(node: ASTNode): void {
  if (node.dialect === "draft-04") throw new Error("The MCP SDKs do not read draft 4.");
  const problem = problemsOf(node).find(({ keyword = "" }) => !ANNOTATION.test(keyword));
  if (problem) throw new Error(problem.message);
  const patterns = [node.constraints?.pattern ?? "", ...(node.patternProperties?.keys() ?? [])];
  const broken = patterns.find((pattern) => !isUnicodePattern(pattern));
  if (broken) throw new Error(`${JSON.stringify(broken)} is not a regular expression in Unicode mode.`);
}
