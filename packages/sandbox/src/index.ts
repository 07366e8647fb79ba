export type { SearchOptions, SearchResult } from "@toolshape/catalog";
export type { ApprovalRequest, Tool } from "@toolshape/schema-ast";
export {
  type CodeExecutionTool,
  type CodeExecutionToolOptions,
  createCodeExecutionTool,
} from "./ai-sdk/create-code-execution-tool.ts";
export { createSandbox } from "./create-sandbox.ts";
export { prepareWorker } from "./prepare-worker.ts";
export { prompts } from "./prompts.ts";
export type { RecordedCall, RunEntry, RunRecord, RunStatus } from "./record/run-record.ts";
export { presentRun } from "./summary/present-run.ts";
export { type RunSummary, type SummaryOptions, summarizeRun } from "./summary/summarize-run.ts";
export type {
  Attachment,
  Decision,
  Decisions,
  RunError,
  RunErrorCode,
  RunFile,
  RunNote,
  RunOptions,
  RunResult,
  Sandbox,
  SandboxOptions,
  ToolCall,
  ToolCallEvent,
  ToolCallStatus,
  WaitingCall,
  WorkerInfo,
} from "./types.ts";
