import type { Diagnostic } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import type { GatewayOptions } from "./options.ts";

type Operator = Pick<GatewayOptions, "onDiagnostic">;

/** Tells the operator of something that has no place in a list of tools. */
export function report(operator: Operator, severity: Diagnostic["severity"], code: string, message: string): void {
  operator.onDiagnostic?.({ severity, code, path: "", message }, []);
}

/** Calls a listener of the operator's. One that fails is reported, and must not turn finished writes into an error. */
export function callListener<Value>(
  operator: Operator,
  name: string,
  listener: () => Value | Promise<Value>,
): Promise<Value | undefined> {
  return (async () => listener())()
    .catch((error) => void report(operator, "warning", "listener_failed", `${name} failed: ${messageOf(error)}`))
    .catch(() => undefined);
}
