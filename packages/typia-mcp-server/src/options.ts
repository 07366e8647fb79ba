import type { ApprovalRequest, Diagnostic, Tool } from "@toolshape/schema-ast";
import type { OptionNames } from "@toolshape/schema-ast/internal";
import type { Target } from "@toolshape/validator";

export interface ReportingOptions {
  /** Told of each tool, operation or schema that is passed over, with the reason. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

interface ServerOptions extends ReportingOptions {
  version?: string;
  instructions?: string;
  /**
   * Whether to repeat a structured result as JSON text, which doubles the payload. By default it is repeated for a
   * client that may read only `content`.
   */
  textFallback?: boolean;
  /** Lists the tools as this provider takes them, and maps each call back. */
  target?: Target;
}

export interface ControllerToolsOptions extends ReportingOptions {
  /** What a class cannot say of its methods, by tool name. */
  tools?: Record<string, Pick<Tool, "title" | "annotations">>;
}

/** The name, version and instructions default to the controllers' own. */
export interface McpServerOptions extends ServerOptions, ControllerToolsOptions {
  name?: string;
}

export interface ToolServerOptions extends ServerOptions {
  name: string;
  /** Decides a call whose tool has `needsApproval`. Without it, such a call is refused. */
  onApproval?(call: ApprovalRequest, context: { signal?: AbortSignal }): boolean | Promise<boolean>;
}

const SERVER_OPTIONS = {
  name: true,
  version: true,
  instructions: true,
  textFallback: true,
  target: true,
  onDiagnostic: true,
} as const;

export const MCP_SERVER_OPTIONS: OptionNames<McpServerOptions> = { ...SERVER_OPTIONS, tools: true };
export const TOOL_SERVER_OPTIONS: OptionNames<ToolServerOptions> = { ...SERVER_OPTIONS, onApproval: true };
