export interface CheckRequest {
  /** The body of an async function. */
  source: string;
  declarations: string;
}

export interface Problem {
  message: string;
  line: number;
  column: number;
  /** What the script called, if that is no tool. The host knows all tools, and suggests one. */
  unknownName?: string;
}

export type WorkerMessage =
  | { kind: "ready" }
  | { kind: "checked"; problems: Problem[] }
  | { kind: "out-of-memory" }
  | { kind: "failed"; reason: string };

export const MAX_CHECK_SECONDS = 10;
export const MAX_COMPILER_MEGABYTES = 1024;
