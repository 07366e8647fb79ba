import type { ASTNode } from "@toolshape/schema-ast";
import { appendPointer, canonicalJson } from "@toolshape/schema-ast/internal";
import { conditionalParts, partsOf, unionsOf } from "../adapt/parts.ts";
import { quote } from "../values.ts";
import type { Difference } from "./difference.ts";
import { Effort } from "./effort.ts";

/** What a model reads in a schema, although neither a check nor the tool does. */
const ANNOTATIONS: [code: string, name: string, read: (node: ASTNode) => unknown][] = [
  ["description_changed", "description", (node) => node.description],
  ["annotation_changed", '"deprecated"', (node) => node.annotations?.deprecated || undefined],
];

/** The descriptions, defaults and names of properties that differ, wherever references and unions have them. */
export function wordingDifferences(before: ASTNode, after: ASTNode): Difference[] {
  const differences: Difference[] = [];
  const list = (place: string, code: string, message: string): void =>
    void differences.push({ place, code, breaking: false, message });
  const effort = new Effort();
  const seen = new Set<string>();
  const pending = [{ place: "", old: [before], now: [after], isOptional: false }];
  for (const { place, isOptional, ...starts } of pending) {
    const [old, now] = [appliedBy(starts.old), appliedBy(starts.now)];
    effort.spend(old.length + now.length);
    const key = JSON.stringify([isOptional, [old, now].map((nodes) => nodes.map(({ path }) => path))]);
    if (seen.has(key)) continue;
    seen.add(key);

    for (const [code, name, read] of ANNOTATIONS) {
      const message = describeChange(name, distinctValues(old, read), distinctValues(now, read));
      if (message) list(place, code, message);
    }
    const ofDefault = defaultDifference(starts.old, starts.now, isOptional);
    if (ofDefault) differences.push({ place, ...ofDefault });
    const optional = optionalSteps(old, partsOf(starts.old));
    const [oldMembers, newMembers] = [membersOf(old), membersOf(now)];
    for (const step of new Set([...oldMembers.keys(), ...newMembers.keys()])) {
      const [was, is] = [oldMembers.get(step), newMembers.get(step)];
      if (was && is) pending.push({ place: place + step, old: was, now: is, isOptional: optional.has(step) });
      else if (!step.startsWith("/properties/")) continue;
      else if (is) list(place + step, "property_added", "The property is new.");
      else list(place + step, "property_removed", "The property is no longer named.");
    }
  }
  return differences;
}

/** Whoever leaves an optional property out gets its default. A `null` default is how Python says that there is none. */
function defaultDifference(old: ASTNode[], now: ASTNode[], isOptional: boolean): Omit<Difference, "place"> | undefined {
  const sides = [old, now].map((nodes) => nodes.flatMap(holdersOfDefault));
  const [was, is] = sides.map((holders) => distinctValues(holders, (node) => node.default));
  const message = describeChange("default", was, is);
  if (!message) return undefined;
  // Pydantic gives the tag of each variant its one value as a default.
  const isTag = sides.flat().every((node) => node.const !== undefined || node.enum?.length === 1);
  if (!isOptional || isTag || (was ?? is ?? null) === null)
    return { code: "default_changed", breaking: false, message };
  if (sides.every((holders) => holders.length === 1)) return { code: "default_changed", breaking: true, message };
  return {
    code: "undecided",
    breaking: true,
    message: `Cannot tell whether leaving it out means the same. ${message}`,
  };
}

/** A schema's own default overrides that of one which it refers to. */
function holdersOfDefault(node: ASTNode): ASTNode[] {
  return node.default === undefined ? appliedBy([node]).filter((each) => each.default !== undefined) : [node];
}

/** The steps to the properties that neither the schema which names them requires, nor one that `always` applies. */
function optionalSteps(nodes: ASTNode[], always: ASTNode[]): Set<string> {
  const alwaysRequired = new Set(always.flatMap(({ required = [] }) => required));
  const names = nodes.flatMap(({ properties, required }) => {
    const own = new Set(required);
    return [...(properties?.keys() ?? [])].filter((name) => !own.has(name) && !alwaysRequired.has(name));
  });
  return new Set(names.map((name) => appendPointer("/properties", name)));
}

/** Nothing, if the values are equal. */
export function describeChange(name: string, before: unknown, after: unknown): string | undefined {
  if (canonicalJson(before) === canonicalJson(after)) return undefined;
  if (after === undefined) return `The ${name} is gone. It was ${quote(before, 500)}.`;
  const was = before === undefined ? "" : ` It was ${quote(before, 500)}.`;
  return `The ${name} is now ${quote(after, 500)}.${was}`;
}

/** The schemas, and all others that can apply to the same value. */
function appliedBy(nodes: ASTNode[]): ASTNode[] {
  const parts = partsOf(nodes);
  const unions = unionsOf(parts);
  return [...new Set([...nodes, ...parts, ...unions.flat(), ...conditionalParts(parts, unions)])];
}

/** The one value that the schemas have, or a list if they have several. */
function distinctValues(nodes: ASTNode[], read: (node: ASTNode) => unknown): unknown {
  const values = nodes.map(read).filter((value) => value !== undefined);
  const byText = new Map(values.map((value) => [canonicalJson(value), value]));
  return byText.size > 1 ? [...byText.keys()].sort().map((text) => byText.get(text)) : values[0];
}

/** The schemas of properties and items, by the step of a JSON pointer that leads to them. */
function membersOf(nodes: ASTNode[]): Map<string, ASTNode[]> {
  const members = new Map<string, ASTNode[]>();
  const add = (step: string, member: ASTNode | undefined): void => {
    if (member) members.set(step, [...(members.get(step) ?? []), member]);
  };
  for (const node of nodes) {
    for (const keyword of ["properties", "patternProperties"] as const) {
      for (const [key, member] of node[keyword] ?? []) add(appendPointer(`/${keyword}`, key), member);
    }
    for (const [index, item] of (node.tupleItems ?? node.prefixItems ?? []).entries())
      add(`/prefixItems/${index}`, item);
    add("/items", node.tupleItems ? node.additionalItems : node.items);
    add("/additionalProperties", node.additionalProperties);
  }
  return members;
}
