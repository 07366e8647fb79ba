/** The names that a generated module declares for itself, and the global types that it uses. */
export const RUNTIME_NAMES = ["ToolResult", "McpClient", "ToolCallError", "Rest", "Promise", "Error", "Function"];

/** The part of a generated module that is the same for all tools. It imports nothing, so it fits either MCP SDK. */
export const CLIENT_RUNTIME = `/** A result as the server sent it. */
export interface ToolResult {
  content: { type: string; text?: string; [field: string]: unknown }[];
  structuredContent?: unknown;
  isError?: boolean;
}

/** A connected client of either MCP SDK. \`Rest\` is what its \`callTool\` takes after the call, such as a timeout. */
export interface McpClient<Rest extends unknown[]> {
  callTool(call: { name: string; arguments?: { [key: string]: unknown } }, ...rest: Rest): Promise<unknown>;
}

/** The tool reported an error, left out the result that it had promised, or gave one that the SDK cannot read exactly. */
export class ToolCallError extends Error {
  readonly result: ToolResult;

  constructor(message: string, result: ToolResult) {
    super(message);
    this.name = "ToolCallError";
    this.result = result;
  }
}

async function call<Result, Rest extends unknown[]>(
  client: McpClient<Rest>,
  name: string,
  returns: "structuredContent" | "result",
  args: unknown,
  rest: Rest,
): Promise<Result> {
  const given = (args ?? {}) as { [key: string]: unknown };
  const unsendable = placeOfRounded(name, given);
  if (unsendable) throw new RangeError(\`\${unsendable} may have lost digits, so the call was not sent.\`);
  const result = (await client.callTool({ name, arguments: given }, ...rest)) as ToolResult;
  if (result.isError) {
    const text = result.content.flatMap((block) => block.text ?? []).join("\\n");
    throw new ToolCallError(text || \`\${name} failed.\`, result);
  }
  const rounded = placeOfRounded("structuredContent", result.structuredContent);
  if (rounded) {
    const advice = "Do not repeat the call: the text in this error's result.content is as the server wrote it.";
    throw new ToolCallError(\`\${name} ran, but \${rounded} may have lost digits. \${advice}\`, result);
  }
  if (returns === "result") return result as Result;
  if (result.structuredContent === undefined) throw new ToolCallError(\`\${name} gave no structured result.\`, result);
  return result.structuredContent as Result;
}

/** The SDKs round an integer beyond 2^53, so an id that was read with one may name another thing. */
function placeOfRounded(place: string, value: unknown): string | undefined {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) < 1e21) return place;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, member] of Object.entries(value)) {
    const found = placeOfRounded(\`\${place}.\${key}\`, member);
    if (found) return found;
  }
  return undefined;
}`;
