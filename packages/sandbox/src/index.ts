export type { Tool } from "@toolshape/schema-ast";
export { type RunSummary, type SummaryOptions, summarizeRun } from "./agent/summarize-run.ts";
