import type { Diagnostic } from "../diagnostic.ts";
import { maskFailure } from "../secrets/mask.ts";
import { messageOf } from "./message-of.ts";

/**
 * Calls a listener, and gives its answer. Its failure, at once or later, must not change a run or end the host.
 * @param name is the listener's option, for the report of such a failure.
 */
export function notify<Event, Answer>(
  listener: ((event: Event) => Answer | Promise<Answer>) | undefined,
  event: Event,
  name?: string,
  onDiagnostic?: (diagnostic: Diagnostic) => void,
): Answer | undefined | Promise<Answer | undefined> {
  const report = (error: unknown): undefined => {
    const message = `${name} failed: ${maskFailure(messageOf(error))}`;
    if (onDiagnostic) notify(onDiagnostic, { severity: "warning", code: "listener_failed", path: "", message });
  };
  try {
    const answer = listener?.(event);
    return answer instanceof Promise ? answer.catch(report) : answer;
  } catch (error) {
    return report(error);
  }
}
