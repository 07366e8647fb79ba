// What the report's page is given. The command line writes it, and the browser's code reads it.
import type { Target } from "@toolshape/validator";

/** The forms in which a model may read a tool. */
export const FORMS = {
  json: "JSON Schema",
  chatgpt: "ChatGPT",
  codex: "Codex",
  harmony: "gpt-oss",
  toolshape: "toolshape",
} as const;

export type Form = keyof typeof FORMS;
export type Verdict = "fine" | "degraded" | "refused";

/** A tool's fields, such as `name` and `inputSchema`. */
export type Definition = Record<string, unknown>;
/** The place in the definition, and an index into the report's `kinds`. */
export type StoredFinding = [place: string, kind: number];

export interface Report {
  title: string;
  version: string;
  targets: Target[];
  /** The targets that count while the reader has chosen none. */
  defaultTargets: Target[];
  /** The value of `--prefix`. */
  prefix?: string;
  missing: MissingServer[];
  /** The servers that started, and list no tool. */
  withoutTools: string[];
  tools: ReportedTool[];
  /** Findings repeat by the thousand, so each kind is stored once. */
  kinds: FindingKind[];
}

export interface MissingServer {
  name: string;
  /** Follows the name in a sentence. */
  problem: string;
}

export interface FindingKind {
  target: string;
  level: "error" | "warning" | "minor";
  code: string;
  message: string;
  hint?: string;
}

export interface ReportedTool {
  name: string;
  /** Its server, if the report has several. */
  namespace?: string;
  /** What it was checked with. */
  prefix?: string;
  definition: Definition;
  /** The fields that are too large or too deeply nested for the page, and so are not in `definition`. */
  omitted: string[];
  /** One for each of the report's targets. */
  verdicts: Verdict[];
  findings: StoredFinding[];
  /** Absent where a target drops the tool. */
  texts: Partial<Record<Exclude<Form, "json">, string>>;
  tokens: Record<Form, number>;
}
