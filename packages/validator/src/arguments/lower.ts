// biome-ignore-all lint/suspicious/noThenProperty: `then` is a keyword here, and never holds a function

import { type ASTNode, ignoresRefSiblings, ParserError, walk, withNumericBounds } from "@toolshape/schema-ast";
import { DynamicScope } from "@toolshape/schema-ast/internal";
import { endlessReferrers, problemIn } from "./compilable.ts";
import type { Loosen } from "./loosen.ts";
import { include, NOTHING, type Schema } from "./schema.ts";

const MAX_SCOPES = 100;

/** The root, or a schema that a reference leads to. It is lowered once for each scope that it is reached in. */
interface Target {
  node: ASTNode;
  scope: DynamicScope;
  schema: Schema;
}

/**
 * What a document asserts, each part read in its own dialect. One build of Ajv then serves every draft and OpenAPI.
 * @throws ParserError if dynamic anchors are past a limit. Without `loosen`, also for any keyword that values can
 * reach and that cannot be compiled.
 */
export function lower(root: ASTNode, loosen?: Loosen): Schema {
  const endless = endlessReferrers(root);
  const targets: Target[] = [];
  const known = new Map<DynamicScope, Map<ASTNode, Target>>();

  const targetFor = (node: ASTNode, outer: DynamicScope): Target => {
    const scope = outer.enter(node);
    const inScope = known.get(scope) ?? new Map<ASTNode, Target>();
    known.set(scope, inScope);
    if (known.size > MAX_SCOPES) throw new ParserError("Its dynamic anchors combine in too many ways.", node.path);
    let target = inScope.get(node);
    if (!target) {
      target = { node, scope, schema: NOTHING };
      inScope.set(node, target);
      targets.push(target);
    }
    return target;
  };

  const lowerNode = (node: ASTNode, outer: DynamicScope): Schema => {
    const problem = loosen ? undefined : problemIn(node, endless);
    if (problem) throw problem;
    if (node.form !== "keywords") return node.form === "false" ? NOTHING : {};
    const scope = outer.enter(node);
    const isOnlyReference = node.$ref && ignoresRefSiblings(node.dialect);
    let schema = isOnlyReference ? {} : lowerKeywords(node, (child) => lowerNode(child, scope));
    for (const reference of [node.$ref, node.$dynamicRef, node.$recursiveRef]) {
      const target = reference?.target && targetFor(scope.resolve(reference), scope);
      if (target) include(schema, { reference: () => target.schema });
    }
    if (loosen) schema = loosen(schema, node);
    return node.nullable ? { anyOf: [schema, { types: ["null"] }] } : schema;
  };

  const whole = targetFor(root, DynamicScope.outside(root));
  // The list grows while it is read, so a long chain of references takes no stack.
  for (const target of targets) target.schema = lowerNode(target.node, target.scope);
  return whole.schema;
}

/** Whether a schema speaks of a property such as `constructor`, which every object seems to have. */
export function namesInheritedKey(root: ASTNode): boolean {
  let isNamed = false;
  walk(root, ({ properties, required = [], dependencies, dependentRequired, dependentSchemas }) => {
    const dependents = [dependencies, dependentRequired, dependentSchemas].flatMap((each) => [...(each ?? [])].flat(2));
    const names = [...(properties?.keys() ?? []), ...required, ...dependents];
    isNamed ||= names.some((name) => typeof name === "string" && name in Object.prototype);
  });
  return isNamed;
}

type Lower = (node: ASTNode) => Schema;

function lowerKeywords(node: ASTNode, inner: Lower): Schema {
  const rest = node.tupleItems ? node.additionalItems : node.items;
  const schema: Schema = {
    ...withNumericBounds(node.constraints ?? {}),
    types: node.types?.slice(),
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
      include(schema, { if: { types: ["object"], required: [key] }, then });
    }
  }
  // Ajv skips a property of this name, but not a pattern that matches it.
  const proto = node.properties?.get("__proto__");
  if (proto) schema.patternProperties = { ...schema.patternProperties, "^__proto__$": inner(proto) };
  return schema;
}

function lowerMap(members: Map<string, ASTNode>, lowerMember: Lower): Record<string, Schema> {
  return Object.fromEntries(Array.from(members, ([key, member]) => [key, lowerMember(member)]));
}
