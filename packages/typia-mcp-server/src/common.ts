// What both entries export.
export { type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
export { getToolContext } from "./context.ts";
export type { ToolServerOptions } from "./options.ts";
