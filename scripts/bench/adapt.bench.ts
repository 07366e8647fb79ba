import type { McpToolDefinition } from "@toolshape/schema-ast";
import { inputSchemaOf } from "@toolshape/schema-ast/internal";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { realServers, referencePath } from "@toolshape/testing/reference-data";
import { adaptToolsList, type Target, validateToolsList } from "@toolshape/validator";
import { interleave, publish } from "./harness.ts";

// Says how to get the data, where it is missing.
referencePath("servers");
const servers = realServers();
const tools = servers.flatMap((server) => server.tools);

const VERSIONS = { "@mastra/schema-compat": "1.4.0", openai: "7.79.0", "@anthropic-ai/sdk": "1.25.0", zod: "4.6.7" };
const { load } = installOnDemand("adapt", VERSIONS);
const mastra = await load("@mastra/schema-compat");
const { toStrictJsonSchema } = await load("openai/lib/transform");
const { transformJSONSchema } = await load("@anthropic-ai/sdk/lib/transform-json-schema");

type Adapt = () => McpToolDefinition[];

/** A tool whose schema a peer throws on counts as refused. */
const eachSchema =
  (transform: (schema: unknown) => object): Adapt =>
  () =>
    tools.flatMap((tool) => {
      try {
        return { ...tool, inputSchema: transform(inputSchemaOf(tool)) };
      } catch {
        return [];
      }
    });

function mastraLayer(name: string, provider: string, modelId: string): Adapt {
  const layer = new mastra[name]({ provider, modelId, supportsStructuredOutputs: true });
  return eachSchema((schema) => layer.processToJSONSchema(schema));
}

const PEERS: Partial<Record<Target, Record<string, Adapt>>> = {
  "openai-strict": {
    Mastra: mastraLayer("OpenAISchemaCompatLayer", "openai", "gpt-5"),
    "OpenAI's `toStrictJsonSchema`": eachSchema(toStrictJsonSchema),
  },
  "anthropic-strict": {
    Mastra: mastraLayer("AnthropicSchemaCompatLayer", "anthropic", "claude-sonnet-4-5"),
    "Anthropic's `transformJSONSchema`": eachSchema(transformJSONSchema),
  },
  gemini: { Mastra: mastraLayer("GoogleSchemaCompatLayer", "google", "gemini-2.5-pro") },
};

function isTaken(tool: McpToolDefinition, target: Target): boolean {
  const issues = validateToolsList({ tools: [tool] }, { targets: [target] }).tools.flatMap((each) => each.issues);
  return issues.every(({ severity, code }) => severity !== "error" || code === "request_too_large");
}

const rows: string[][] = [];
const before = JSON.stringify(tools);
for (const [target, peers] of Object.entries(PEERS) as [Target, Record<string, Adapt>][]) {
  const toolshape: Adapt = () => servers.flatMap((server) => adaptToolsList(server, { target }).tools);
  const contenders = { toolshape, ...peers };
  const times: Record<string, number> = await interleave(contenders);
  for (const [name, adapt] of Object.entries(contenders)) {
    const taken = adapt().filter((tool) => isTaken(tool, target)).length;
    const time = times[name] as number;
    rows.push([target, name, `${taken}`, `${time.toFixed(0)} ms`, `${((times.Mastra as number) / time).toFixed(1)}×`]);
  }
}
if (JSON.stringify(tools) !== before) throw new Error("A contender changed the tools that the others were given.");

publish(
  "adapt",
  `All ${tools.length} tools of ${servers.length} real servers are adapted, beside @mastra/schema-compat ${VERSIONS["@mastra/schema-compat"]} and the
helpers of openai ${VERSIONS.openai} and @anthropic-ai/sdk ${VERSIONS["@anthropic-ai/sdk"]}. "Taken" counts the tools in which our own rules then find
no error, limits on a whole request aside. No provider was called.

${markdownTable(["Target", "Adapter", "Taken", "Time", "Speed, to Mastra"], rows)}`,
);
