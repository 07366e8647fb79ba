import type { Diagnostic } from "@toolshape/schema-ast";

export interface ReportingOptions {
  /** Told of each tool, operation or schema that is passed over, with the reason. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

export interface ServerOptions extends ReportingOptions {
  version?: string;
  instructions?: string;
  /** Repeats a structured result as JSON text, for clients that read only `content`. It doubles the payload. */
  textFallback?: boolean;
}

export interface ToolServerOptions extends ServerOptions {
  name: string;
  /** Decides a call whose tool has `needsApproval`. Without it, such a call is refused. */
  onApproval?(
    call: { name: string; namespace?: string; args: unknown },
    context: { signal?: AbortSignal },
  ): boolean | Promise<boolean>;
}
