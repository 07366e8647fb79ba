// ChatGPT checks both schemas against the meta-schema of 2020-12, and shows no tool that fails.
import { type ASTNode, walk } from "@toolshape/schema-ast";
import type { Losses } from "../shared/losses.ts";
import * as lost from "./losses.ts";
import * as unverified from "./unverified.ts";

/** Keywords that the parser knows and that meta-schema does not. */
const EXTENSIONS = ["nullable", "example", "id", "additionalItems"];
const SCHEMA_LISTS = ["prefixItems", "anyOf", "oneOf", "allOf"] as const;
const EXCLUSIVE_BOUNDS = ["exclusiveMinimum", "exclusiveMaximum"] as const;
const ONLY_JAVASCRIPT = /\\[pPu]\{|\(\?<\w/;
const PYTHON_GROUP = /\(\?(?:P<\w+>|P=|[aimsux-]+:?|>)/g;
const POSSESSIVE = /(?<=[*+?}])\+/g;

export function acceptsInput(root: ASTNode, losses: Losses): boolean {
  if (root.typeIsList || root.types?.[0] !== "object") {
    losses.note(lost.ROOT_NOT_OBJECT);
    return false;
  }
  return accepts(root, losses, checkPattern);
}

export function acceptsOutput(root: ASTNode, losses: Losses): boolean {
  return accepts(root, losses);
}

function accepts(root: ASTNode, losses: Losses, checkMore?: (node: ASTNode, losses: Losses) => void): boolean {
  walk(root, (node) => {
    checkMetaSchema(node, losses);
    checkMore?.(node, losses);
  });
  return !losses.dropsTool;
}

function checkMetaSchema(node: ASTNode, losses: Losses): void {
  const refuse = (keyword: string, expected: string): void =>
    losses.note(lost.invalid(`"${keyword}"`, expected), `${node.path}/${keyword}`);

  if (node.form === "invalid") losses.at(node, lost.invalid("This", "a schema"));
  for (const { keyword, expected } of node.malformed ?? []) {
    if (!EXTENSIONS.includes(keyword)) refuse(keyword, expected);
  }
  if (hasRepeats(node.required)) refuse("required", "a list of distinct names");
  if (node.types?.length === 0 || hasRepeats(node.types)) refuse("type", "a list of distinct types");
  for (const keyword of SCHEMA_LISTS) if (node[keyword]?.length === 0) refuse(keyword, "a list of one or more schemas");
  if (node.tupleItems) {
    losses.note(lost.DRAFT_7_TUPLE, `${node.path}/items`);
    if (node.dialect !== "2020-12") losses.note(unverified.OLDER_DRAFT, `${node.path}/items`);
  }
  for (const keyword of EXCLUSIVE_BOUNDS) {
    if (typeof node.constraints?.[keyword] !== "boolean") continue;
    refuse(keyword, "a number");
    losses.note(unverified.OLDER_DRAFT, `${node.path}/${keyword}`);
  }
}

function hasRepeats(names: readonly string[] | undefined): boolean {
  return names !== undefined && names.length > 1 && new Set(names).size < names.length;
}

// ChatGPT's engine is not known, so a pattern fails only if neither JavaScript's syntax nor Python's additions fit it.
function checkPattern(node: ASTNode, losses: Losses): void {
  const pattern = node.constraints?.pattern;
  if (pattern === undefined) return;
  const isJavaScript = isRegExp(pattern, "") || isRegExp(pattern, "u");
  if (isJavaScript && !ONLY_JAVASCRIPT.test(pattern)) return;
  const isPattern = isJavaScript || isRegExp(pattern.replace(PYTHON_GROUP, "(?:").replace(POSSESSIVE, ""), "");
  losses.note(isPattern ? unverified.PATTERN_DIALECT : lost.BAD_PATTERN, `${node.path}/pattern`);
}

function isRegExp(pattern: string, flags: string): boolean {
  try {
    return new RegExp(pattern, flags) instanceof RegExp;
  } catch {
    return false;
  }
}
