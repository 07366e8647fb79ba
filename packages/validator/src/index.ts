export type { Diagnostic } from "@toolshape/schema-ast";
export { type Change, type FixOptions, type FixResult, fixToolsList } from "./fix.ts";
export { isMinor } from "./rules/losses.ts";
export { TARGETS, type Target } from "./targets.ts";
export type { ToolsList } from "./tool-list.ts";
export { type ToolValidation, type ValidateOptions, type ValidationResult, validateToolsList } from "./validate.ts";
