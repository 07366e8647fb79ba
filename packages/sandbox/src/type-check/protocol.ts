export interface CheckRequest {
  /** The body of an async function. */
  source: string;
  declarations: string;
}

export interface Problem {
  message: string;
  line: number;
  column: number;
  /** A member of `tools` or of a namespace that does not exist. The host knows all tools, and suggests one. */
  missing?: string;
}

export type WorkerMessage =
  | { kind: "ready" }
  | { kind: "checked"; problems: Problem[] }
  | { kind: "out-of-memory" }
  | { kind: "failed"; reason: string };

export const MAX_CHECK_SECONDS = 10;
export const MAX_COMPILER_MEGABYTES = 1024;
