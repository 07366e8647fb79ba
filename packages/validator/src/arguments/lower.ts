// biome-ignore-all lint/suspicious/noThenProperty: `then` is a keyword here, and never holds a function
import { type ASTNode, type Constraints, ignoresRefSiblings, type Reference } from "@toolshape/schema-ast";
import { assertCompilable, assertNoLoop } from "./compilable.ts";
import { NOTHING, type Schema } from "./schema.ts";

/**
 * What a document asserts, each part read in its own dialect. One build of Ajv then serves every draft and OpenAPI.
 * @throws ParserError if a part that values can reach has no clear meaning, or is past a limit.
 */
export function lower(root: ASTNode): Schema {
  const targets = new Map<ASTNode, Schema>([[root, NOTHING]]);

  const follow = ({ target, alternatives = [] }: Reference): Schema => {
    const members = [target as ASTNode, ...alternatives].map((node): Schema => {
      if (!targets.has(node)) targets.set(node, NOTHING);
      return { reference: () => targets.get(node) as Schema };
    });
    return members.length > 1 ? { anyOf: members } : (members[0] as Schema);
  };

  const lowerNode = (node: ASTNode): Schema => {
    assertCompilable(node);
    if (node.form !== "keywords") return node.form === "true" ? {} : NOTHING;
    const schema = node.$ref && ignoresRefSiblings(node.dialect) ? {} : lowerKeywords(node, lowerNode);
    for (const reference of [node.$ref, node.$dynamicRef, node.$recursiveRef]) {
      if (reference) include(schema, follow(reference));
    }
    return node.nullable ? { anyOf: [schema, { type: ["null"] }] } : schema;
  };

  // The map grows while it is read, so a long chain of references takes no stack.
  for (const node of targets.keys()) targets.set(node, lowerNode(node));
  assertNoLoop(targets);
  return targets.get(root) as Schema;
}

type Lower = (node: ASTNode) => Schema;

function lowerKeywords(node: ASTNode, inner: Lower): Schema {
  const rest = node.tupleItems ? node.additionalItems : node.items;
  const schema: Schema = {
    ...lowerConstraints(node.constraints),
    type: node.types?.slice(),
    enum: node.types?.length === 0 ? [] : node.enum,
    properties: node.properties && lowerMap(node.properties, inner),
    required: node.required,
    patternProperties: node.patternProperties && lowerMap(node.patternProperties, inner),
    additionalProperties: node.additionalProperties && inner(node.additionalProperties),
    unevaluatedProperties: node.unevaluatedProperties && inner(node.unevaluatedProperties),
    propertyNames: node.propertyNames && inner(node.propertyNames),
    prefixItems: (node.tupleItems ?? node.prefixItems)?.map(inner),
    items: rest && inner(rest),
    unevaluatedItems: node.unevaluatedItems && inner(node.unevaluatedItems),
    contains: node.contains && inner(node.contains),
    allOf: node.allOf?.map(inner),
    anyOf: node.anyOf?.map(inner),
    oneOf: node.oneOf?.map(inner),
    not: node.not && inner(node.not),
    if: node.ifSchema && inner(node.ifSchema),
    then: node.thenSchema && inner(node.thenSchema),
    else: node.elseSchema && inner(node.elseSchema),
  };
  if (node.const !== undefined) include(schema, { enum: [node.const] });
  for (const dependencies of [node.dependencies, node.dependentRequired, node.dependentSchemas]) {
    for (const [key, needed] of dependencies ?? []) {
      const then = Array.isArray(needed) ? { required: needed } : inner(needed);
      include(schema, { if: { type: ["object"], required: [key] }, then });
    }
  }
  // Ajv skips a property of this name, but not a pattern that matches it.
  const proto = node.properties?.get("__proto__");
  if (proto) schema.patternProperties = { ...schema.patternProperties, "^__proto__$": inner(proto) };
  return schema;
}

function include(schema: Schema, part: Schema): void {
  schema.allOf ??= [];
  schema.allOf.push(part);
}

function lowerMap(members: Map<string, ASTNode>, lowerMember: Lower): Record<string, Schema> {
  return Object.fromEntries(Array.from(members, ([key, member]) => [key, lowerMember(member)]));
}

function lowerConstraints(constraints: Constraints = {}): Constraints {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = constraints;
  const lowered = { ...constraints };
  if (typeof exclusiveMinimum === "boolean") lowered.exclusiveMinimum = exclusiveMinimum ? minimum : undefined;
  if (typeof exclusiveMaximum === "boolean") lowered.exclusiveMaximum = exclusiveMaximum ? maximum : undefined;
  if (exclusiveMinimum === true) lowered.minimum = undefined;
  if (exclusiveMaximum === true) lowered.maximum = undefined;
  return lowered;
}
