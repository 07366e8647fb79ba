// Whether a schema can be compiled is settled before any value is seen, so that no value can turn the check off.
import { type ASTNode, findCycles, ParserError, problemsOf, walk } from "@toolshape/schema-ast";
import { appendPointer, inclusionsOf } from "@toolshape/schema-ast/internal";
import { quote } from "../values.ts";
import { compilePattern } from "./pattern.ts";

/** Schemas that include one another for the same value, through references and compositions. */
const MAX_CHAIN = 250;

const HARMLESS_IF_MALFORMED =
  /^(title|description|default|examples?|format|deprecated|readOnly|writeOnly|content\w+|\$comment|\$?id|\$schema)$/;

/** The first thing that keeps a schema's own keywords from being compiled. */
export function problemIn(node: ASTNode, endless: Set<ASTNode>): ParserError | undefined {
  if (endless.has(node)) return new ParserError("Its references form a loop, or too long a chain.", node.path);
  const problem = problemsOf(node).find(({ keyword = "" }) => !HARMLESS_IF_MALFORMED.test(keyword));
  if (problem) return new ParserError(problem.message, problem.path, problem.code);
  for (const pattern of [node.constraints?.pattern, ...(node.patternProperties?.keys() ?? [])]) {
    if (pattern === undefined || compilePattern(pattern)) continue;
    const keyword = pattern === node.constraints?.pattern ? "pattern" : "patternProperties";
    return new ParserError(`${quote(pattern)} is not a regular expression.`, appendPointer(node.path, keyword));
  }
  return undefined;
}

/** The schemas whose reference closes a loop that gets no deeper into the value, or makes too long a chain. */
export function endlessReferrers(root: ASTNode): Set<ASTNode> {
  const targets: ASTNode[] = [];
  walk(root, (node) => {
    if (node === root || node.isReferenced) targets.push(node);
  });
  const endless = new Set<ASTNode>();
  const lengths = new Map<ASTNode, number>();
  // Each schema comes after those that it includes, unless they include it in turn.
  const { components } = findCycles(targets, (target) => inclusionsOf(target));
  for (const schema of components.flatMap((members) => members.reverse())) {
    let longest = 0;
    for (const { target, holder, depth } of inclusionsOf(schema)) {
      const length = depth + (lengths.get(target) ?? Infinity);
      if (length > MAX_CHAIN) endless.add(holder);
      else longest = Math.max(longest, length);
    }
    lengths.set(schema, longest);
  }
  return endless;
}
