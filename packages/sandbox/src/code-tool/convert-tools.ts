import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { messageOf, notify } from "@toolshape/schema-ast/internal";

/** The fields in which each framework keeps a tool's safeguards. Another framework's tool may look much like its own. */
const SAFEGUARDS = {
  mastra: ["requireApproval", "needsApprovalFn", "beforeApproval", "requestContextSchema", "suspendSchema"],
  "openai-agents": ["inputGuardrails", "outputGuardrails", "isEnabled"],
};

/**
 * A framework's tools as ours. One that cannot be converted is left out and reported. So is one with a safeguard that
 * nothing would apply.
 */
export function convertTools<Given>(
  given: readonly (readonly [name: string, tool: Given])[],
  convert: (tool: Given, name: string) => Tool,
  { framework, onDiagnostic }: { framework: string; onDiagnostic?(diagnostic: Diagnostic): void },
): Tool[] {
  return given.flatMap(([name, tool]) => {
    try {
      const converted = convert(tool, name);
      assertNoForeignSafeguard(tool, converted === tool ? undefined : framework);
      return converted;
    } catch (error) {
      const message = `${name} is left out: ${messageOf(error)}`;
      notify(onDiagnostic, { severity: "warning", code: "tool_skipped", path: name, message });
      return [];
    }
  });
}

function assertNoForeignSafeguard(tool: unknown, honoured: string | undefined): void {
  for (const [framework, fields] of Object.entries(SAFEGUARDS)) {
    const field = framework !== honoured && fields.find((field) => isSet(Object(tool)[field]));
    if (field) throw new Error(`Its ${field} would not hold here. Use @toolshape/agents/${framework}.`);
  }
}

function isSet(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}
