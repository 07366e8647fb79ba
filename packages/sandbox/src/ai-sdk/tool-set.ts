import type { CheckResult, Diagnostic, JSONSchema, Tool } from "@toolshape/schema-ast";
import { isObject, messageOf, TurnQueue } from "@toolshape/schema-ast/internal";
import { convertTools } from "../code-tool/convert-tools.ts";
import { toClientInput, withEffect } from "./mcp-calls.ts";
import { joinQueue } from "./mcp-turns.ts";
import { innerCallOf, loadAsSchema } from "./model-call.ts";
import { hasOwnModelOutput, isMcpTool, readResult } from "./results.ts";
import type { AiSchema, AiTool, AiToolSet, AiValidation } from "./sdk-types.ts";

/** An AI SDK tool set as tools, with the safeguards that the SDK would have applied. */
export function fromToolSet(toolSet: AiToolSet, rawResults: boolean, report: (diagnostic: Diagnostic) => void): Tool[] {
  const asSchema = loadAsSchema();
  const mcpQueue = new TurnQueue();
  const convertWhole = (tool: AiTool, name: string): Tool => {
    const attempt = <Value>(code: string, consequence: string, make: () => Value): Value | undefined => {
      try {
        return make();
      } catch (error) {
        report({ severity: "warning", code, path: name, message: `${name} ${consequence}: ${messageOf(error)}` });
        return undefined;
      }
    };
    const converted = convert(name, tool, asSchema, mcpQueue, rawResults);
    const { description = "" } = tool;
    // The schema describes what `execute` returns, and not what `toModelOutput` makes of that.
    const outputSchema = rawResults || !hasOwnModelOutput(tool) ? tool.outputSchema : undefined;
    const describe = (): string => (typeof description === "function" ? description({}) : description);
    const declareOutput = (): JSONSchema | undefined => (outputSchema ? jsonOf(asSchema(outputSchema)) : undefined);
    return {
      ...converted,
      description: attempt("description_skipped", "has no description", describe) ?? "",
      outputSchema: attempt("output_schema_skipped", "has no result type", declareOutput),
    };
  };
  return convertTools(Object.entries(toolSet), convertWhole, { framework: "ai", onDiagnostic: report });
}

function convert(
  name: string,
  tool: AiTool,
  asSchema: (schema: unknown) => AiSchema,
  mcpQueue: TurnQueue,
  rawResults: boolean,
): Omit<Tool, "description"> {
  if (!tool.execute) throw new Error("It has no execute function, so only a client or a provider can run it.");
  if (!tool.inputSchema) throw new Error("It has no inputSchema.");
  const schema = asSchema(tool.inputSchema);
  const validate = schema.validate?.bind(schema);
  const { needsApproval, title } = tool;
  const annotations = isMcpTool(tool) ? tool.metadata?.annotations : undefined;
  const inTurn = isMcpTool(tool) ? joinQueue(tool, mcpQueue) : undefined;
  return {
    name,
    title,
    annotations,
    parameters: jsonOf(schema),
    // A bare `jsonSchema()` has no check of its own, so the sandbox checks against the schema.
    validate: validate && (async (args) => toCheckResult(await validate(args))),
    needsApproval:
      typeof needsApproval === "function"
        ? async (args) => needsApproval(args as never, await innerCallOf(name, tool))
        : needsApproval,
    async execute(input, { signal, attach, runId } = {}) {
      const call = await innerCallOf(name, tool);
      const sent = isMcpTool(tool) ? toClientInput(input) : input;
      const send = async (): Promise<unknown> =>
        finalOutput(tool.execute?.(sent as never, { ...call, abortSignal: signal }));
      const isReadOnly = annotations?.readOnlyHint === true;
      const output = await (inTurn
        ? inTurn({ isReadOnly, signal, runId }, () => send().catch((error) => Promise.reject(withEffect(error))))
        : send());
      return readResult(tool, { toolCallId: call.toolCallId, input, output }, { attach, rawResults });
    },
  };
}

function jsonOf({ jsonSchema }: AiSchema): JSONSchema {
  if (isObject(jsonSchema) && typeof jsonSchema.then === "function") {
    throw new Error("Its schema is a promise. Await it first, since a tool's description cannot wait.");
  }
  return jsonSchema;
}

function toCheckResult(result: AiValidation): CheckResult {
  if (result.success) return { success: true, data: result.value };
  return { success: false, errors: [result.error], feedback: messageOf(result.error) };
}

/** A tool that streams gives its result last. */
async function finalOutput(output: unknown): Promise<unknown> {
  if (!isObject(output) || !(Symbol.asyncIterator in output)) return output;
  let last: unknown;
  for await (last of output as AsyncIterable<unknown>);
  return last;
}
