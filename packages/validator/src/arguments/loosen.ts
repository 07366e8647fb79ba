// A keyword that cannot be compiled is left out, and the rest of its schema is still checked. Leaving one out must only
// ever let more values through, so whatever turns on a value failing that keyword goes with it.
import type { ASTNode } from "@toolshape/schema-ast";
import { forEachChild, referencesOf } from "@toolshape/schema-ast/internal";
import { endlessReferrers, problemIn } from "./compilable.ts";
import { compilePattern } from "./pattern.ts";
import { include, type Schema } from "./schema.ts";

/** Takes what a node was lowered to, and gives a schema that compiles and refuses no value that the node allows. */
export type Loosen = (schema: Schema, node: ASTNode) => Schema;

/** Without the first keyword, the second would apply to more than its author meant. */
const DEPENDENTS = new Map<string, keyof Schema>([
  ["properties", "additionalProperties"],
  ["patternProperties", "additionalProperties"],
  ["prefixItems", "items"],
  ["minContains", "contains"],
]);

/** The keywords that apply other schemas to the same value, or depend on those. */
const INCLUDING = /^(allOf|anyOf|oneOf|not|if|then|else|unevaluated\w+)$/;

export function loosenerFor(root: ASTNode): Loosen {
  const endless = endlessReferrers(root);
  const loose = looseNodes(root, endless);
  const isLoose = (node: ASTNode | undefined): boolean => node !== undefined && loose.has(node);

  return (schema, node) => {
    if (!isLoose(node)) return schema;
    dropUnusable(schema, node);
    if (endless.has(node)) schema.allOf = schema.allOf?.map(cutShort);
    // What has been evaluated is no longer known.
    schema.unevaluatedProperties = undefined;
    schema.unevaluatedItems = undefined;
    if (isLoose(node.not)) schema.not = undefined;
    if (isLoose(node.contains)) schema.maxContains = undefined;
    if (schema.oneOf && node.oneOf?.some(isLoose)) {
      include(schema, { anyOf: schema.oneOf });
      schema.oneOf = undefined;
    }
    if (isLoose(node.ifSchema)) {
      if (schema.then && schema.else) include(schema, { anyOf: [schema.then, schema.else] });
      schema.if = undefined;
    }
    const mayBeNull = node.malformed?.some(({ keyword }) => keyword === "nullable");
    return mayBeNull ? { anyOf: [schema, { types: ["null"] }] } : schema;
  };
}

/**
 * Lets a reference apply only its target's own keywords. In OpenAPI a parent often lists its variants, and each refers
 * back to it for the properties that all share.
 */
function cutShort(part: Schema): Schema {
  const { reference } = part;
  if (!reference) return part;
  let own: Schema | undefined;
  return {
    reference() {
      own ??= Object.fromEntries(Object.entries(reference()).filter(([keyword]) => !INCLUDING.test(keyword)));
      return own;
    },
  };
}

/** The parser has left out the malformed keywords already. */
function dropUnusable(schema: Schema, node: ASTNode): void {
  const missing = (node.malformed ?? []).map(({ keyword }) => keyword);
  if (schema.pattern !== undefined && !compilePattern(schema.pattern)) schema.pattern = undefined;
  for (const pattern of Object.keys(schema.patternProperties ?? {})) {
    if (compilePattern(pattern)) continue;
    delete schema.patternProperties?.[pattern];
    missing.push("patternProperties");
  }
  for (const keyword of missing.flatMap((each) => DEPENDENTS.get(each) ?? [])) schema[keyword] = undefined;
}

/** The schemas that have an unusable keyword, and all that hold one of those or refer to it. */
function looseNodes(root: ASTNode, endless: Set<ASTNode>): Set<ASTNode> {
  const users = new Map<ASTNode, ASTNode[]>([[root, []]]);
  for (const node of users.keys()) {
    const use = (used: ASTNode): void => {
      if (!users.has(used)) users.set(used, []);
      users.get(used)?.push(node);
    };
    forEachChild(node, (child, keyword) => {
      if (keyword !== "$defs" && keyword !== "definitions") use(child);
    });
    for (const { target, alternatives = [] } of referencesOf(node)) if (target) [target, ...alternatives].forEach(use);
  }
  const loose = new Set([...users.keys()].filter((node) => problemIn(node, endless)));
  for (const node of loose) for (const user of users.get(node) ?? []) loose.add(user);
  return loose;
}
