import type { ASTNode, Diagnostic, ParserError, Violation } from "@toolshape/schema-ast";
import { appendPointer } from "@toolshape/schema-ast/internal";
import type { Field, SchemaDocument } from "../schema-document.ts";
import type { Target } from "../targets.ts";
import type { Source } from "./sources.ts";

/** The step at which a tool fails, on its way from a server to a call. */
export type Stage =
  "transport" | "validity" | "compilation" | "visibility" | "transformation" | "callability" | "wording";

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
export type Report = (path: string, message: string, hint: string, keyword?: string) => void;

export interface Rule extends RuleInfo {
  /** By default a rule reads the input schema, and the output schema where the target does. */
  field?: Field;
  /** For a rule that depends on the other tools: its check for one list, which is given each tool in order. */
  list?(definitions: Definition[]): NonNullable<Rule["tool"]>;
  tool?(tool: ListedTool, report: Report, index: number): void;
  schema?(document: SchemaDocument, report: Report): void;
  node?(node: ASTNode, report: Report, document: SchemaDocument): void;
}

/** A rule before it is given to any target. */
export type Check = Omit<Rule, "stage" | "severity" | "targets" | "sources">;

/** A tool's fields, as they were written. */
export type Definition = Record<string, unknown>;

/** An entry of a tool list, which may be anything. */
export interface ListedTool {
  definition: Definition;
  /** With the prefix. Absent if the tool has no name. */
  fullName: string | undefined;
  schemas: Partial<Record<Field, SchemaDocument>>;
  unreadable: Partial<Record<Field, ParserError>>;
}

/** A check that reports one kind of fault against the meta-schema, with a remark on what it means for the target. */
export function violating(kind: Violation["kind"], remark?: string): Rule["schema"] {
  return ({ violations }, report) => {
    for (const { path, message, hint, keyword } of violations.filter((violation) => violation.kind === kind)) {
      report(path, remark ? `${message} ${remark}` : message, hint, keyword);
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
