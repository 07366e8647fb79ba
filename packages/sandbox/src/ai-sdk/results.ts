// Between the AI SDK's forms of a result and ours.
import { type ToolContext, ToolError } from "@toolshape/schema-ast";
import { messageOf, unwrapMcpResult } from "@toolshape/schema-ast/internal";
import { errorOf, fromModelOutput, type ModelOutput } from "../code-tool/model-output.ts";
import type { Media } from "../summary/media.ts";
import { isMcpResult, withExactDigits } from "./mcp-calls.ts";
import type { AiCallOptions, AiTool } from "./sdk-types.ts";

/** `@ai-sdk/mcp` gives each of its tools this field, and no other maker of tools does. */
export function isMcpTool(tool: AiTool): boolean {
  return "_meta" in tool;
}

/** Whether the tool's author chose what a model sees. The converter that `@ai-sdk/mcp` gives every tool chooses nothing. */
export function hasOwnModelOutput({ toModelOutput }: AiTool): boolean {
  return toModelOutput !== undefined && !toModelOutput.name.startsWith("mcpToModelOutput");
}

/** What a script gets of a call: no more than a model would have got. */
export async function readResult(
  tool: AiTool,
  call: { toolCallId: string; input: unknown; output: unknown },
  { attach, rawResults }: Pick<ToolContext, "attach"> & { rawResults: boolean },
): Promise<unknown> {
  const { output } = call;
  const exact = (value: unknown): unknown => (isMcpTool(tool) ? withExactDigits(value) : value);
  const isError = isMcpResult(output) && output.isError === true;
  if (rawResults && !isError) return exact(output);
  if (!rawResults && hasOwnModelOutput(tool)) {
    const shown = fromModelOutput(await convert(tool, call), attach);
    if (isError) throw errorOf(shown);
    return exact(shown);
  }
  // With an output schema, `@ai-sdk/mcp` has unwrapped a good result itself.
  const isWrapped = isError || (isMcpTool(tool) && !tool.outputSchema);
  const result = exact(output);
  return isWrapped && isMcpResult(result) ? unwrapMcpResult(result, { attach }) : result;
}

async function convert(tool: AiTool, call: unknown): Promise<ModelOutput> {
  try {
    return await tool.toModelOutput?.(call);
  } catch (cause) {
    throw new ToolError(`The tool ran, but its toModelOutput failed: ${messageOf(cause)}`, {
      effect: "unknown",
      cause,
    });
  }
}

/** Media as a part of a tool's output. ai 7 warns of the older form, and ai 6 does not know the newer. */
export function toMediaPart({ data, mimeType: mediaType }: Media, call: AiCallOptions): object {
  if ("context" in call) return { type: "file", mediaType, data: { type: "data", data } };
  return { type: mediaType.startsWith("image/") ? "image-data" : "file-data", mediaType, data };
}
