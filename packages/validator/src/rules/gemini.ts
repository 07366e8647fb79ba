// Gemini's `parameters` field, a subset of OpenAPI. What `parametersJsonSchema` honours is not established.
import { type ASTNode, appendPointer, forEachChild } from "@toolshape/schema-ast";
import { hasKeyword, keywordsOf } from "../schema-document.ts";
import { quote } from "../values.ts";
import { limitPerRequest, type Rule, restrictingKeys, SAY_IN_WORDS } from "./rule.ts";
import { GEMINI_SDK, reported, VERTEX } from "./sources.ts";

const REFUSED = { stage: "visibility", severity: "error", targets: ["gemini"] } as const;
const TYPE_REPORT = reported("nanbingxyz/5ire/issues/218");

const FIELDS = `type format title description nullable enum default example items minItems maxItems properties required
  minProperties maxProperties propertyOrdering minLength maxLength pattern minimum maximum anyOf`.split(/\s+/);

const HINTS = new Map([
  ["$schema", "Remove it."],
  ["$ref", "Write the schema in place."],
  ["$defs", "Write each definition where it is used."],
  ["definitions", "Write each definition where it is used."],
  ["const", 'Write { "type": "string", "enum": [value] }.'],
  ["oneOf", 'Use "anyOf".'],
  ["allOf", "Merge the members into one schema."],
  ["examples", 'Use "example", which holds one.'],
  ["exclusiveMinimum", 'Use "minimum".'],
  ["exclusiveMaximum", 'Use "maximum".'],
]);

export const GEMINI_RULES: Rule[] = [
  {
    ...REFUSED,
    code: "unsupported_keyword",
    summary: `A keyword other than ${FIELDS.map((field) => `\`${field}\``).join(", ")}.`,
    sources: [GEMINI_SDK, reported("promptfoo/promptfoo/issues/6902")],
    node(node, report) {
      for (const keyword of Object.keys(keywordsOf(node)).filter((each) => !FIELDS.includes(each))) {
        const message = `Gemini's "parameters" has no field ${quote(keyword)}.`;
        report(appendPointer(node.path, keyword), message, HINTS.get(keyword) ?? SAY_IN_WORDS);
      }
    },
  },
  {
    ...REFUSED,
    code: "unsupported_value",
    summary: "`type` or `items` is a list, an `enum` holds other than strings, or a schema is `true` or `false`.",
    sources: [GEMINI_SDK, TYPE_REPORT],
    node(node, report) {
      if (node.typeIsList) report(`${node.path}/type`, 'Gemini takes one name as "type".', typeListHint(node));
      if (node.tupleItems) {
        const hint = `Use one, with "minItems" and "maxItems" ${node.tupleItems.length}.`;
        report(`${node.path}/items`, 'Gemini takes one schema as "items".', hint);
      }
      if (node.enum?.some((value) => typeof value !== "string")) {
        const hint = 'Name the values in the description, and write "nullable": true for null.';
        report(`${node.path}/enum`, 'Gemini takes only strings in "enum".', hint);
      }
      forEachChild(node, ({ source, path }, keyword) => {
        if (typeof source !== "boolean" || !FIELDS.includes(keyword)) return;
        report(path, `Gemini takes an object as a schema, not ${source}.`, "Give it a type, or leave it out.");
      });
    },
  },
  {
    ...REFUSED,
    code: "missing_type",
    summary: "An `enum` of strings is not on a string, or `properties` or `required` is not on an object.",
    sources: [TYPE_REPORT, reported("anomalyco/opencode/issues/11889")],
    node(node, report) {
      const needs = (keyword: string, type: "string" | "object"): void => {
        if (node.types?.includes(type)) return;
        report(
          node.path,
          `Gemini is reported to take "${keyword}" only on the type ${type}.`,
          `Add "type": "${type}".`,
        );
      };
      if (node.enum?.every((value) => typeof value === "string")) needs("enum", "string");
      const objectKeyword = ["properties", "required"].find((keyword) => hasKeyword(node, keyword));
      if (objectKeyword && node.path !== "") needs(objectKeyword, "object");
    },
  },
  {
    ...REFUSED,
    code: "invalid_property_name",
    summary: "A key of the root is not 1 to 64 letters, digits and `_`, led by a letter or `_`.",
    sources: [GEMINI_SDK],
    schema: restrictingKeys(
      /^[a-zA-Z_]\w{0,63}$/,
      'Gemini takes a parameter\'s name of 1 to 64 letters, digits and "_", led by a letter or "_".',
    ),
  },
  {
    ...REFUSED,
    code: "request_too_large",
    summary: "With this tool the list has over 512.",
    sources: [GEMINI_SDK],
    list: limitPerRequest(512, () => 1, "Gemini takes 512 tools a request.", "Send fewer tools."),
  },
  {
    ...REFUSED,
    code: "request_too_large",
    severity: "warning",
    summary: "With this tool the list has over 128, which one of Google's pages gives as the limit.",
    sources: [VERTEX],
    list: limitPerRequest(128, () => 1, "Vertex AI documents 128 tools a request, the SDK 512.", "Send fewer tools."),
  },
];

function typeListHint({ types = [] }: ASTNode): string {
  const [only, other] = types.filter((type) => type !== "null");
  if (!only || other) return 'Use "anyOf", with one type a member.';
  return `Write "type": "${only}"${types.length > 1 ? ' with "nullable": true' : ""}.`;
}
