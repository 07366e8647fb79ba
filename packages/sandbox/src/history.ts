// The runs in a store, for a program that shows or steers them and has no tools.
export { type History, historyIn, type RunQuery } from "./record/history.ts";
export { type RecordedCall, type RunEntry, type RunRecord, type RunStatus, resultOf } from "./record/run-record.ts";
