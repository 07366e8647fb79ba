// What the report's page is given. The browser's code reads it, and nothing else of the command line's.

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

export interface Report {
  title: string;
  version: string;
  targets: string[];
  tools: ReportedTool[];
  /** Findings repeat by the thousand, so each kind is stored once. */
  kinds: FindingKind[];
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
  definition: object;
  /** One for each of the report's targets. */
  verdicts: Verdict[];
  findings: [place: string, kind: number][];
  /** Absent where a target drops the tool. */
  texts: Partial<Record<Exclude<Form, "json">, string>>;
  tokens: Record<Form, number>;
  fix?: { definition: object; changes: { place: string; message: string }[] };
}
