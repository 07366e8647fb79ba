import type { Diagnostic } from "@toolshape/schema-ast";
import { maskFailure, messageOf } from "@toolshape/schema-ast/internal";

/**
 * Calls a handler that only observes. Its failure, at once or later, must not change a run or end the host.
 * @param name is the handler's option, for the report of such a failure.
 */
export function notify<Event>(
  handler: ((event: Event) => unknown) | undefined,
  event: Event,
  name?: string,
  onDiagnostic?: (diagnostic: Diagnostic) => void,
): void {
  const report = (error: unknown): void => {
    const message = `${name} failed: ${maskFailure(messageOf(error))}`;
    if (onDiagnostic) notify(onDiagnostic, { severity: "warning", code: "listener_failed", path: "", message });
  };
  try {
    const outcome = handler?.(event);
    if (outcome instanceof Promise) outcome.catch(report);
  } catch (error) {
    report(error);
  }
}
