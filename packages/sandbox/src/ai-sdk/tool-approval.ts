import { type Diagnostic, type Tool, ToolError } from "@toolshape/schema-ast";
import { qualifiedName, withFields } from "@toolshape/schema-ast/internal";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { innerCallOf } from "./model-call.ts";
import type { AiToolSet, ApprovalStatus, ToolApproval } from "./sdk-types.ts";

/** The tools under ai 7's `toolApproval`. As in the SDK, a tool's rule replaces its own `needsApproval`. */
export function withToolApproval(
  tools: readonly Tool[],
  toolApproval: ToolApproval,
  toolSet: AiToolSet | undefined,
  report: (diagnostic: Diagnostic) => void,
): Tool[] {
  if (typeof toolApproval === "function") {
    return tools.map((tool) =>
      withFields(tool, {
        async needsApproval(input) {
          const { toolCallId, messages, context } = await innerCallOf(tool.name);
          const toolCall = { type: "tool-call", toolCallId, toolName: tool.name, input };
          const toolsContext = { [tool.name]: context };
          return asksUser(await toolApproval({ toolCall, tools: toolSet, toolsContext, messages }));
        },
      }),
    );
  }

  const spellings = assignIdentifiers(tools).map(qualifiedName);
  const unused = new Set(Object.keys(toolApproval));
  const gated = tools.map((tool, place): Tool => {
    const keys = [spellings[place] as string, qualifiedName(tool), tool.name];
    for (const key of keys) unused.delete(key);
    const [rule] = keys.flatMap((key) => (Object.hasOwn(toolApproval, key) ? (toolApproval[key] ?? []) : []));
    if (rule === undefined) return tool;
    if (typeof rule !== "function") {
      return withFields(tool, { needsApproval: typeOf(rule) === "denied" ? () => asksUser(rule) : asksUser(rule) });
    }
    return withFields(tool, {
      async needsApproval(input) {
        const { toolCallId, messages, context } = await innerCallOf(tool.name, toolSet?.[tool.name]);
        return asksUser(await rule(input, { toolCallId, messages, toolContext: context }));
      },
    });
  });
  for (const key of unused) {
    report({ severity: "warning", code: "unknown_tool", path: key, message: `toolApproval names no tool ${key}.` });
  }
  return gated;
}

/** Throws for a call that may not run at all. */
function asksUser(status: ApprovalStatus): boolean {
  const type = typeOf(status);
  if (type === "user-approval") return true;
  if (type === "approved" || type === "not-applicable") return false;
  if (type !== "denied") throw new TypeError(`toolApproval has no status ${JSON.stringify(status)}.`);
  throw new ToolError((typeof status === "object" && status.reason) || "the application does not allow this call.");
}

function typeOf(status: ApprovalStatus = "not-applicable"): string | undefined {
  return typeof status === "string" ? status : status?.type;
}
