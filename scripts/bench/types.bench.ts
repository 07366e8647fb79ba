import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { JSONSchema, McpToolDefinition } from "@toolshape/schema-ast";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { realServers } from "@toolshape/testing/reference-data";
import { readSuite, type Share, scoreSuite, tokenRatios } from "@toolshape/testing/type-scores";
import { convert, generateToolTypes, jsonSchemaToTypeScript } from "@toolshape/ts-emitter";
import { interleave, publish } from "./harness.ts";

interface Generator {
  declareTools(tools: McpToolDefinition[]): string | Promise<string>;
  /** Declares the type `T`. */
  declareType(schema: JSONSchema): string | Promise<string>;
}

const suite = readSuite();
const lists = realServers().map(({ tools }) => tools);
const peers = installOnDemand("types", { "@cloudflare/codemode": "0.5.6", "json-schema-to-typescript": "16.0.0" });
// Cloudflare's entry point loads only in Workers. This chunk holds the generator, under minified export names.
const [chunk = ""] = globSync(join(peers.folder, "node_modules/@cloudflare/codemode/dist/json-schema-types-*.js"));
const { t: generateTypesFromJsonSchema, n: jsonSchemaToType } = await import(pathToFileURL(chunk).href);
const { compile } = await peers.load("json-schema-to-typescript");

// Its resolver would otherwise fetch what a reference names. A schema that it refuses gives nothing.
const compileOffline = (schema: JSONSchema, name: string): Promise<string> =>
  compile(schema, name, { format: false, bannerComment: "", $refOptions: { resolve: { external: false } } }).catch(
    () => "",
  );

const generators = {
  toolshape: {
    declareTools: generateToolTypes,
    declareType: (schema) => jsonSchemaToTypeScript(schema, { typeName: "T", exact: true }).code,
  },
  "@cloudflare/codemode 0.5.6": {
    declareTools: (tools) => generateTypesFromJsonSchema(Object.fromEntries(tools.map((tool) => [tool.name, tool]))),
    declareType: (schema) => jsonSchemaToType(schema, "T"),
  },
  "json-schema-to-typescript 16.0.0": {
    async declareTools(tools) {
      let text = "";
      for (const { name, description, inputSchema, outputSchema } of tools) {
        text += `/** ${description} */\n${await compileOffline(inputSchema, `${name} input`)}`;
        if (outputSchema) text += await compileOffline(outputSchema, `${name} output`);
      }
      return text;
    },
    // It names the root after a title or an identifier, where there is one.
    declareType: (schema) => compileOffline(typeof schema === "object" ? { ...schema, title: "T" } : schema, "T"),
  },
} satisfies Record<string, Generator>;

async function inTurn<Input>(inputs: Input[], declare: (input: Input) => string | Promise<string>): Promise<string[]> {
  const texts: string[] = [];
  for (const input of inputs) texts.push(await declare(input));
  return texts;
}

async function compareGenerators(): Promise<string> {
  const singles = lists.flat().map((tool) => [tool]);
  const entries = Object.entries<Generator>(generators);
  const times = await interleave(
    Object.fromEntries(entries.map(([name, { declareTools }]) => [name, () => inTurn(singles, declareTools)])),
    { rounds: 15, warmUp: 8 },
  );
  const percent = ({ passed, total }: Share): string => `${((100 * passed) / total).toFixed(1)}%`;
  const rows = [];
  for (const [name, { declareTools, declareType }] of entries) {
    const time = times[name] as number;
    const { total, median } = tokenRatios(lists, await inTurn(lists, declareTools));
    const { valid, invalid, typedInvalid } = scoreSuite(await inTurn(suite, ({ schema }) => declareType(schema)));
    const speed = [time.toFixed(1), `${(time / (times.toolshape as number)).toFixed(2)}×`];
    rows.push([name, ...speed, total.toFixed(2), median.toFixed(2), ...[valid, invalid, typedInvalid].map(percent)]);
  }
  const header = [
    "ms",
    "toolshape's speed",
    "Tokens, total",
    "Tokens, median list",
    "Valid compile",
    "Invalid refused",
  ];
  return markdownTable(["Generator", ...header, "Typed invalid refused"], rows);
}

function objectOf(count: number, prefix: string): JSONSchema {
  const property = (index: number): JSONSchema => ({
    type: "integer",
    description: `${prefix} ${index}`,
    maximum: index,
  });
  const names = Array.from({ length: count }, (_, index) => `field_${index}`);
  return {
    type: "object",
    properties: Object.fromEntries(names.map((name, i) => [name, property(i)])),
    required: names,
  };
}

function toolsOf(count: number): McpToolDefinition[] {
  return Array.from({ length: count }, (_, index) => ({ name: `tool-${index}`, inputSchema: objectOf(8, `${index}`) }));
}

function doublingReferences(levels: number): JSONSchema {
  const level = (index: number): JSONSchema => {
    const next = { $ref: `#/$defs/Level${index + 1}` };
    return index === levels ? { type: "string" } : { type: "object", properties: { left: next, right: next } };
  };
  const definitions = Array.from({ length: levels + 1 }, (_, index) => [`Level${index}`, level(index)]);
  return { $ref: "#/$defs/Level0", $defs: Object.fromEntries(definitions) };
}

/** Both sizes do the same work in a sample: the small input runs ten times. */
async function scalingRow<Input>(
  name: string,
  size: number,
  make: (size: number) => Input,
  run: (input: Input) => string,
) {
  const [small, large] = [make(size), make(10 * size)];
  const { tenSmall, oneLarge } = await interleave(
    { tenSmall: () => Array.from({ length: 10 }, () => run(small)), oneLarge: () => run(large) },
    { rounds: 41, warmUp: 20 },
  );
  const growth = `${((10 * oneLarge) / tenSmall).toFixed(1)}×`;
  return [`${size} → ${10 * size} ${name}`, (tenSmall / 10).toFixed(2), oneLarge.toFixed(2), growth];
}

const comparison = await compareGenerators();
const wideObject = (size: number): JSONSchema => objectOf(size, "Field");
const scaling = [
  await scalingRow("tools", 100, toolsOf, generateToolTypes),
  await scalingRow("tools", 1000, toolsOf, generateToolTypes),
  await scalingRow("properties", 500, wideObject, (schema) => convert(schema, "T")),
  await scalingRow("properties", 5000, wideObject, (schema) => convert(schema, "T")),
  await scalingRow("levels of references that double", 40, doublingReferences, (schema) => convert(schema, "T")),
];

publish(
  "types",
  `Time is for the ${lists.flat().length} tools of ${lists.length} real servers, a tool at a time. Tokens (o200k) are those of each list's
declarations over those of its minified JSON. The last columns compile \`const x: T = instance\` under \`strict\` for
the JSON Schema Test Suite, toolshape with \`exact\`; "typed" schemas state a type or list their values.

${comparison}

${markdownTable(["Ten times the input", "ms before", "ms after", "Growth"], scaling)}`,
);
