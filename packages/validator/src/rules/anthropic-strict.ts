import type { ASTNode } from "@toolshape/schema-ast";
import { hasConflictingMembers } from "./callability.ts";
import { checkReferences } from "./compilation.ts";
import { syntaxOf } from "./pattern-syntax.ts";
import { eachPattern, type ListedTool, limitPerRequest, type Rule, refusing, SAY_IN_WORDS } from "./rule.ts";
import { ANTHROPIC_STRICT } from "./sources.ts";
import { isObjectSchema, keywordHint, optionalProperties } from "./strict.ts";

const REFUSED = {
  stage: "visibility",
  severity: "error",
  targets: ["anthropic-strict"],
  sources: [ANTHROPIC_STRICT],
} satisfies Partial<Rule>;

/** The documents say "large" and give no number, so this one is a guess and its rule a warning. */
const LARGE_COUNT = 100;

function countOptional({ schemas }: ListedTool): number {
  return schemas.inputSchema?.nodes.flatMap(optionalProperties).length ?? 0;
}

function countUnions({ schemas }: ListedTool): number {
  const properties = schemas.inputSchema?.nodes.flatMap((node) => [...(node.properties?.values() ?? [])]);
  return properties?.filter(({ anyOf, types = [] }) => anyOf || types.length > 1).length ?? 0;
}

/** What all the strict tools of one request may have together. */
export const REQUEST_LIMITS: [what: string, limit: number, countOf: (tool: ListedTool) => number][] = [
  ["strict tools", 20, () => 1],
  ["optional parameters", 24, countOptional],
  ["parameters of a union type", 16, countUnions],
];

const isComposite = (value: unknown): boolean => typeof value === "object" && value !== null;
const isComposed = (member: ASTNode): boolean => Boolean(member.$ref ?? member.anyOf ?? member.allOf);

export const ANTHROPIC_STRICT_RULES: Rule[] = [
  {
    ...REFUSED,
    code: "unsupported_keyword",
    summary:
      "`oneOf`, `not`, numeric bounds, `multipleOf`, string lengths, and array constraints other than `minItems`.",
    node: refusing(
      `oneOf not minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength
      maxItems uniqueItems contains minContains maxContains`,
      "Strict mode refuses",
      keywordHint,
    ),
  },
  {
    ...REFUSED,
    code: "unsupported_value",
    summary: "`minItems` is above 1, or an `enum` or `const` holds an object or array.",
    node({ constraints: { minItems = 0 } = {}, enum: values, const: constant, path }, report) {
      if (minItems > 1) report(`${path}/minItems`, 'Strict mode takes only 0 or 1 as "minItems".', SAY_IN_WORDS);
      const hint = "Describe the structure with a schema.";
      if (values?.some(isComposite)) report(`${path}/enum`, 'Strict mode takes only scalars in "enum".', hint);
      if (isComposite(constant)) report(`${path}/const`, 'Strict mode takes only a scalar as "const".', hint);
    },
  },
  {
    ...REFUSED,
    code: "unsupported_composition",
    summary:
      "`anyOf` stands beside `type` or `properties`, or the members of an `allOf` conflict or hold compositions.",
    node(node, report) {
      if (node.anyOf && (node.types ?? node.properties)) {
        const message = 'Strict mode refuses "anyOf" beside "type" or "properties".';
        report(`${node.path}/anyOf`, message, "Repeat those keywords in each member.");
      }
      if (node.allOf && node.allOf.length > 1 && (node.allOf.some(isComposed) || hasConflictingMembers(node))) {
        const message = 'Strict mode refuses an "allOf" whose members conflict, or hold "$ref", "anyOf" or "allOf".';
        report(`${node.path}/allOf`, message, keywordHint("allOf"));
      }
    },
  },
  {
    ...REFUSED,
    code: "recursive_ref",
    summary: "The input is recursive.",
    schema({ references }, report) {
      for (const { path } of references.closing) {
        report(`${path}/$ref`, "Strict mode refuses a recursive schema.", "Write out the levels that matter.");
      }
    },
  },
  {
    ...REFUSED,
    code: "unresolved_ref",
    summary: "A reference dangles or leaves the document.",
    node: checkReferences,
  },
  {
    ...REFUSED,
    code: "unsupported_regex",
    summary: "A pattern has a backreference, lookaround or a word boundary.",
    node: eachPattern((pattern, path, report) => {
      const { hasBackreference, hasLookaround, hasWordBoundary } = syntaxOf(pattern);
      if (!(hasBackreference || hasLookaround || hasWordBoundary)) return;
      const message = "Strict mode refuses backreferences, lookaround and word boundaries in a pattern.";
      report(path, message, "Write the pattern without them, or check it in the tool.");
    }),
  },
  {
    ...REFUSED,
    code: "unsupported_regex",
    severity: "warning",
    summary: `A pattern counts above ${LARGE_COUNT}. Large counted ranges are refused, but no number is documented.`,
    node: eachPattern((pattern, path, report) => {
      if (syntaxOf(pattern).largestCount <= LARGE_COUNT) return;
      report(
        path,
        "Strict mode refuses large counted ranges, which this may be.",
        "Use + or *, and count in the tool.",
      );
    }),
  },
  {
    ...REFUSED,
    code: "empty_object",
    stage: "callability",
    severity: "warning",
    summary: "An object below the root has no properties, so the model can only send it empty.",
    node(node, report) {
      if (node.path === "" || !isObjectSchema(node) || node.properties?.size) return;
      const hint = "List its properties, or take the object as a JSON string.";
      report(node.path, "In strict mode, an object without properties can only be sent empty.", hint);
    },
  },
  ...REQUEST_LIMITS.map(
    ([what, limit, countOf]): Rule => ({
      ...REFUSED,
      code: "request_too_large",
      summary: `With this tool the list has over ${limit} ${what}.`,
      list: limitPerRequest(
        limit,
        countOf,
        `With the tools before it, this one is past the limit of ${limit} ${what} a request.`,
        "Send fewer tools, or mark fewer of them strict.",
      ),
    }),
  ),
];
