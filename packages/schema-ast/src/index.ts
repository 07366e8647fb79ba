export { type ApprovalRequest, type CallSteps, callTool } from "./call/call-tool.ts";
export { stringifyJson } from "./call/exact-json.ts";
export type { Claims, Ruling, ToolGuard, Why } from "./call/guard.ts";
export type { CallRecord, CallStatus, ToolName } from "./call/record.ts";
export type { ContentBlock } from "./content.ts";
export { findCycles } from "./cycles.ts";
export type { Diagnostic } from "./diagnostic.ts";
export { type Dialect, ignoresKeyword, ignoresRefSiblings, withNumericBounds } from "./dialect.ts";
export type { JSONSchema, JSONValue } from "./json.ts";
export type { Annotations, ASTNode, Constraints, Reference, TypeName } from "./node.ts";
export { parseSchema } from "./parse.ts";
export { ParserError } from "./parser-error.ts";
export { problemsOf } from "./problems.ts";
export { type ReferenceGraph, referenceGraphOf, type Use, usesOf } from "./reference-graph.ts";
export { relocate } from "./relocate.ts";
export type {
  Answer,
  Attachment,
  CheckResult,
  McpToolDefinition,
  Question,
  Tool,
  ToolAnnotations,
  ToolAuth,
  ToolContext,
  ToolDefinition,
  ToolProgress,
} from "./tool.ts";
export { ToolError, type ToolErrorOptions } from "./tool-error.ts";
export { walk } from "./traverse.ts";
export { type Violation, violationsOf } from "./violations.ts";
