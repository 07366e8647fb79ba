// Ways to write a schema that some targets refuse. The table of limits says which targets.
import type { ASTNode } from "@toolshape/schema-ast";
import { forEachChild } from "@toolshape/schema-ast/internal";
import type { Construct } from "../limits/limit.ts";
import { hasKeyword, hasSingleType, isObjectSchema, optionalProperties } from "../schema-document.ts";
import { quote } from "../values.ts";
import { hasConflictingMembers } from "./callability.ts";
import { checkReferences } from "./compilation.ts";
import { keywordHint } from "./hints.ts";
import type { Check } from "./rule.ts";

const TYPING_KEYWORDS = ["type", "anyOf", "oneOf", "allOf", "$ref", "enum", "const"];

/** `refuses` opens a message: "Gemini refuses". */
export const CONSTRUCTS: Record<Construct, (refuses: string) => Check> = {
  openObject: (refuses) => ({
    code: "open_object",
    summary: 'An object lacks `"additionalProperties": false`.',
    node(node, report) {
      if (!isObjectSchema(node) || node.additionalProperties?.form === "false") return;
      const hint = "Add it. Write a map as an array of keys and values.";
      report(node.path, `${refuses} an object without "additionalProperties": false.`, hint);
    },
  }),
  optionalProperty: (refuses) => ({
    code: "optional_property",
    summary: "A property is not in `required`.",
    node(node, report) {
      for (const { path } of optionalProperties(node)) {
        report(path, `${refuses} a property that is not in "required".`, "Require it, and allow null to leave it out.");
      }
    },
  }),
  emptyObject: (refuses) => ({
    code: "empty_object",
    summary: "An object below the root has no properties.",
    node(node, report) {
      if (!isEmptyObject(node) || node.anyOf) return;
      report(node.path, `${refuses} an object without properties.`, "List them, or take the object as a JSON string.");
    },
  }),
  rootWithoutProperties: (refuses) => ({
    code: "missing_properties",
    summary: "The root has no `properties`, as in the schema that MCP recommends for a tool without arguments.",
    schema({ root }, report) {
      if (!hasSingleType(root, "object") || hasKeyword(root, "properties")) return;
      report("", `${refuses} a root without "properties".`, 'Add "properties": {}.');
    },
  }),
  undeclaredRequired: (refuses) => ({
    code: "undeclared_property",
    summary: "An object's `required` has a name that its `properties` lacks.",
    node(node, report) {
      const name = isObjectSchema(node) ? node.required?.find((each) => !node.properties?.has(each)) : undefined;
      if (name === undefined) return;
      const message = `${refuses} a required name that is not in "properties": ${quote(name)}.`;
      report(`${node.path}/required`, message, 'Add it to "properties", or remove it from "required".');
    },
  }),
  arrayWithoutItems: (refuses) => ({
    code: "missing_items",
    summary: "An array has no `items`.",
    node(node, report) {
      if (!node.types?.includes("array") || hasKeyword(node, "items")) return;
      report(node.path, `${refuses} an array without "items".`, 'Add "items", with a type if you can.');
    },
  }),
  itemsList: (refuses) => ({
    code: "unsupported_value",
    summary: "`items` is a list.",
    node({ tupleItems, path }, report) {
      if (!tupleItems) return;
      const hint = `Use one schema, with "minItems" and "maxItems" ${tupleItems.length}.`;
      report(`${path}/items`, `${refuses} a list under "items".`, hint, "items");
    },
  }),
  typeList: (refuses) => ({
    code: "unsupported_value",
    summary: "`type` is a list.",
    node(node, report) {
      if (node.typeIsList) report(`${node.path}/type`, `${refuses} a list under "type".`, typeListHint(node));
    },
  }),
  noType: (refuses) => ({
    code: "missing_type",
    summary: "A property, an item or a member of `anyOf` says nothing of its type.",
    node(node, report) {
      for (const child of valueSchemasOf(node)) {
        if (child.form !== "keywords" || TYPING_KEYWORDS.some((keyword) => hasKeyword(child, keyword))) continue;
        report(child.path, `${refuses} a schema without a type.`, 'Add "type", or take the value as a JSON string.');
      }
    },
  }),
  keywordWithoutType: (refuses) => ({
    code: "missing_type",
    summary: "An `enum` of strings is not on a string, or `properties` or `required` is not on an object.",
    node(node, report) {
      const needs = (keyword: string, type: "string" | "object"): void => {
        if (node.types?.includes(type)) return;
        report(node.path, `${refuses} "${keyword}" on other than the type ${type}.`, `Add "type": "${type}".`);
      };
      if (node.enum?.every((value) => typeof value === "string")) needs("enum", "string");
      const objectKeyword = ["properties", "required"].find((keyword) => hasKeyword(node, keyword));
      if (objectKeyword && node.path !== "") needs(objectKeyword, "object");
    },
  }),
  booleanSchema: (refuses) => ({
    code: "unsupported_value",
    summary: "A property, an item or a member of `anyOf` is `true` or `false`.",
    node(node, report) {
      for (const { source, path } of valueSchemasOf(node)) {
        if (typeof source === "boolean")
          report(path, `${refuses} ${source} as a schema.`, "Give it a type, or leave it out.");
      }
    },
  }),
  unmergeableAllOf: (refuses) => ({
    code: "unsupported_composition",
    summary: "The members of an `allOf` conflict, or hold `$ref`, `anyOf` or `allOf`.",
    node(node, report) {
      const isComposed = (member: ASTNode): boolean => Boolean(member.$ref ?? member.anyOf ?? member.allOf);
      if (!node.allOf || node.allOf.length < 2 || !(node.allOf.some(isComposed) || hasConflictingMembers(node))) return;
      const message = `${refuses} an "allOf" whose members conflict, or hold "$ref", "anyOf" or "allOf".`;
      report(`${node.path}/allOf`, message, keywordHint("allOf"), "allOf");
    },
  }),
  recursion: (refuses) => ({
    code: "recursive_ref",
    summary: "The input is recursive.",
    schema({ references }, report) {
      for (const { path } of references.closing) {
        report(`${path}/$ref`, `${refuses} a recursive schema.`, "Write out the levels that matter.");
      }
    },
  }),
  unresolvedRef: () => ({
    code: "unresolved_ref",
    summary: "A reference dangles or leaves the document.",
    node: checkReferences,
  }),
};

/** Whether a schema below the root is of an object, and lists no property. */
export function isEmptyObject(node: ASTNode): boolean {
  return node.path !== "" && isObjectSchema(node) && !node.properties?.size;
}

/** The subschemas that a provider builds a value from. */
function valueSchemasOf(node: ASTNode): ASTNode[] {
  const children: ASTNode[] = [];
  forEachChild(node, (child, keyword) => {
    if (keyword === "properties" || keyword === "items" || keyword === "anyOf") children.push(child);
  });
  return children;
}

function typeListHint({ types = [] }: ASTNode): string {
  const [only, other] = types.filter((type) => type !== "null");
  if (!only || other) return 'Use "anyOf", with one type a member.';
  return `Write "type": "${only}"${types.length > 1 ? ' with "nullable": true' : ""}.`;
}
