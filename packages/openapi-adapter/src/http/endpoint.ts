import type { Diagnostic, ToolAnnotations } from "@toolshape/schema-ast";
import { appendPointer } from "@toolshape/schema-ast/internal";

export interface Endpoint {
  /** In lower case, as OpenAPI has it. */
  method: string;
  path: string;
}

export function labelOf({ method, path }: Endpoint): string {
  return `${method.toUpperCase()} ${path}`;
}

/** The other names by which patterns and search know an operation's tool. */
export function aliasesOf(endpoint: Endpoint, operationId: unknown): string[] {
  return [...(typeof operationId === "string" ? [operationId] : []), labelOf(endpoint)];
}

export function pointerOf({ method, path }: Endpoint): string {
  return `${appendPointer("/paths", path)}/${method}`;
}

export function skippedOperation(endpoint: Endpoint, reason: string): Diagnostic {
  const message = `${labelOf(endpoint)} is left out. ${reason}`;
  return { severity: "warning", code: "operation_skipped", path: pointerOf(endpoint), message };
}

/** Whether a request of this method only reads. */
export function isSafe(method: string): boolean {
  return /^(get|head|query)$/i.test(method);
}

/** What RFC 9110 promises of each method. MCP presumes the worst of the rest. */
export function annotationsOf(method: string): ToolAnnotations {
  if (isSafe(method)) return { readOnlyHint: true };
  const isIdempotent = method === "put" || method === "delete";
  return { readOnlyHint: false, ...(isIdempotent && { destructiveHint: true, idempotentHint: true }) };
}

export function isSuccessStatus(status: string): boolean {
  return /^2(\d\d|XX)$/i.test(status);
}

/** Encoding keeps every other value within its place in the path. These would address another resource. */
export function assertOwnSegments(name: string, encoded: string): void {
  const segment = encoded.split("/").find((each) => /^(\.|%2e){0,2}$/i.test(each));
  if (segment === undefined) return;
  throw new Error(
    `The path parameter "${name}" cannot ${segment === encoded ? "be" : "have the segment"} "${segment}".`,
  );
}
