import type { Diagnostic, Tool, ToolAnnotations } from "@toolshape/schema-ast";
import { assertKnownOptions, isObject, MAY_DIFFER_META_KEY } from "@toolshape/schema-ast/internal";
import { type ListedTool, listTools, suggest } from "./catalog.ts";
import { type ComposioClient, createClient } from "./client.ts";
import { type Account, CALL_TIMEOUT_MS, executeTool } from "./execute.ts";
import { dataSchemaOf } from "./output-schema.ts";

export interface ComposioToolsOptions {
  /** Slugs in either case, such as `"GOOGLESHEETS"`. */
  toolkits: string[];
  /** Whose connected accounts the tools run on. */
  userId: string;
  /** Only these tools of the toolkits, by slug. */
  actions?: string[];
  /** Your own client. Without it, one is made from COMPOSIO_API_KEY, with telemetry off. */
  composio?: ComposioClient;
  /** Told of each tool that is left out or loses a type. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

type Warn = (code: string, path: string, message: string) => void;

const TOOLKITS_AT_ONCE = 8;
/** Composio keeps MCP's hints among a tool's tags. */
const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"] as const;

/**
 * Every tool of the toolkits, named by its slug.
 * @throws if there is no key, or a toolkit or an action does not exist.
 */
export async function getComposioTools(options: ComposioToolsOptions): Promise<Tool[]> {
  assertKnownOptions("getComposioTools", options, {
    toolkits: true,
    userId: true,
    actions: true,
    composio: true,
    onDiagnostic: true,
  });
  const { toolkits, userId, actions, onDiagnostic } = options;
  if (!areNames(toolkits)) {
    throw new TypeError('`toolkits` must be a list of names, such as ["GOOGLESHEETS", "SLACK"].');
  }
  if (!areNames(actions ?? []))
    throw new TypeError('`actions` must be a list of slugs, such as ["SLACK_SEND_MESSAGE"].');
  if (!isName(userId)) throw new TypeError("`userId` must name the user whose connected accounts the tools run on.");
  const composio = options.composio ?? (await createClient());
  const warn: Warn = (code, path, message) => onDiagnostic?.({ severity: "warning", code, path, message });

  const listed = new Map<string, { tool: ListedTool; account: Account }>();
  const slugs = [...new Set(toolkits.map((toolkit) => toolkit.trim().toLowerCase()))];
  while (slugs.length > 0) {
    const lists = slugs
      .splice(0, TOOLKITS_AT_ONCE)
      .map(async (toolkit) => ({ toolkit, tools: await listTools(composio, toolkit) }));
    for (const { toolkit, tools } of await Promise.all(lists)) {
      if (tools.length === 0) warn("empty_toolkit", toolkit, `The toolkit "${toolkit}" has no tools in this version.`);
      for (const tool of tools) {
        if (isName(tool?.slug)) listed.set(tool.slug, { tool, account: { composio, toolkit, userId } });
        else warn("invalid_tool", toolkit, `A tool of "${toolkit}" has no slug and was left out.`);
      }
    }
  }
  const chosen = actions ? chooseActions(listed, actions) : [...listed.values()];
  return chosen.map(({ tool, account }) => toTool(tool, account, warn));
}

function chooseActions<Entry>(listed: Map<string, Entry>, actions: string[]): Entry[] {
  const entries = actions.map((action) => {
    const entry = listed.get(action) ?? listed.get(action.toUpperCase());
    if (entry) return entry;
    const advice = `${suggest(action, [...listed.keys()])}Add its toolkit, or leave out \`actions\` to get every tool.`;
    throw new Error(`None of the toolkits has the action ${JSON.stringify(action)}. ${advice}`);
  });
  return [...new Set(entries)];
}

function toTool(listed: ListedTool, account: Account, warn: Warn): Tool {
  const { slug, name, description, tags, input_parameters: input } = listed;
  if (input != null && !isObject(input)) {
    warn("invalid_schema", `${slug}.parameters`, `${slug} has no usable input schema, so it takes any arguments.`);
  }
  const outputSchema = dataSchemaOf(listed.output_parameters, (code, pointer, problem) =>
    warn(code, `${slug}.outputSchema${pointer}`, `${slug} ${problem}`),
  );
  const hints = HINTS.filter((hint) => Array.isArray(tags) && tags.includes(hint));
  const annotations: ToolAnnotations = Object.fromEntries(hints.map((hint) => [hint, true]));
  return {
    name: slug,
    description: typeof description === "string" ? description : "",
    parameters: isObject(input) && Object.keys(input).length > 0 ? input : { type: "object" },
    ...(outputSchema !== undefined && { outputSchema, _meta: { [MAY_DIFFER_META_KEY]: true } }),
    ...(isName(name) && { title: name }),
    ...(hints.length > 0 && { annotations }),
    timeout: CALL_TIMEOUT_MS,
    execute: (args, context) => executeTool(account, listed, args ?? {}, context),
  };
}

function areNames(value: unknown): boolean {
  return Array.isArray(value) && value.every(isName);
}

function isName(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}
