import { type ASTNode, appendPointer, type Diagnostic, type ParserError, type Violation } from "@toolshape/schema-ast";
import { type Field, hasKeyword, type SchemaDocument } from "../schema-document.ts";
import type { Target } from "../targets.ts";
import type { Source } from "./sources.ts";

/** Where on its way from a server to a call a tool comes to grief. */
export type Stage = "transport" | "validity" | "compilation" | "visibility" | "transformation" | "callability";

export interface RuleInfo {
  code: string;
  stage: Stage;
  severity: Diagnostic["severity"];
  targets: readonly Target[];
  /** What it finds, for the wiki. */
  summary: string;
  sources: Source[];
}

/** `path` starts at the schema for `schema` and `node`, and at the tool for `tool` and `list`. */
export type Report = (path: string, message: string, hint: string) => void;

export interface Rule extends RuleInfo {
  /** By default a rule reads both schemas, where the target does. */
  field?: Field;
  list?(tools: ListedTool[], reportFor: (index: number) => Report): void;
  tool?(tool: ListedTool, report: Report): void;
  schema?(document: SchemaDocument, report: Report): void;
  node?(node: ASTNode, report: Report, document: SchemaDocument): void;
}

/** An entry of a tool list, which may be anything. */
export interface ListedTool {
  definition: Record<string, unknown>;
  /** With the prefix. Absent if the tool has no name. */
  fullName: string | undefined;
  schemas: Partial<Record<Field, SchemaDocument>>;
  unreadable: Partial<Record<Field, ParserError>>;
}

/** A check that reports each of these keywords wherever it stands. */
export function refusing(keywords: string, refuser: string, hintFor: (keyword: string) => string): Rule["node"] {
  const refused = keywords.split(/\s+/);
  return (node, report) => {
    for (const keyword of refused) {
      if (hasKeyword(node, keyword)) report(`${node.path}/${keyword}`, `${refuser} "${keyword}".`, hintFor(keyword));
    }
  };
}

/** A check that reports each of these keywords at the root. */
export function refusingAtRoot(keywords: string[], provider: string): Rule["schema"] {
  return ({ root }, report) => {
    for (const keyword of keywords.filter((each) => hasKeyword(root, each))) {
      const hint = "Move it under a property, or say the rule in the description and check it in the tool.";
      report("", `${provider} is reported to refuse "${keyword}" at the root.`, hint);
    }
  };
}

/** A check that reports each property of the root whose key does not match. */
export function restrictingKeys(allowed: RegExp, message: string): Rule["schema"] {
  return ({ root }, report) => {
    for (const [key, { path }] of root.properties ?? []) {
      if (!allowed.test(key)) report(path, message, "Rename the property, and map it back in the tool.");
    }
  };
}

/** A check that reports one kind of fault against the meta-schema, with a remark on what it means for the target. */
export function violating(kind: Violation["kind"], remark?: string): Rule["schema"] {
  return ({ violations }, report) => {
    for (const { path, message, hint } of violations.filter((violation) => violation.kind === kind)) {
      report(path, remark ? `${message} ${remark}` : message, hint);
    }
  };
}

/** A check of every regular expression in `pattern` and `patternProperties`. */
export function eachPattern(check: (pattern: string, path: string, report: Report) => void): NonNullable<Rule["node"]> {
  return (node, report) => {
    const pattern = node.constraints?.pattern;
    if (pattern !== undefined) check(pattern, `${node.path}/pattern`, report);
    for (const key of node.patternProperties?.keys() ?? []) {
      check(key, appendPointer(`${node.path}/patternProperties`, key), report);
    }
  };
}

/** A check that reports each tool which takes a request's running total past a limit, or further past it. */
export function limitPerRequest(
  limit: number,
  countOf: (tool: ListedTool) => number,
  message: string,
  hint: string,
): Rule["list"] {
  return (tools, reportFor) => {
    let total = 0;
    for (const [index, tool] of tools.entries()) {
      const count = countOf(tool);
      total += count;
      if (count > 0 && total > limit) reportFor(index)("", message, hint);
    }
  };
}

export const SAY_IN_WORDS = "Remove it, say it in the description, and check it in the tool.";
