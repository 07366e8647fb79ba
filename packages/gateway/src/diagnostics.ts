import type { Diagnostic } from "@toolshape/schema-ast";
import type { GatewayOptions } from "./options.ts";

type Operator = Pick<GatewayOptions, "onDiagnostic">;

/** Tells the operator of something that has no place in a list of tools. */
export function report(operator: Operator, severity: Diagnostic["severity"], code: string, message: string): void {
  reporterOf(operator)({ severity, code, path: "", message });
}

/** For the diagnostics that belong to no list of tools. */
export function reporterOf(operator: Operator): (diagnostic: Diagnostic) => void {
  return (diagnostic) => operator.onDiagnostic?.(diagnostic, []);
}
