import type { McpToolDefinition } from "@toolshape/schema-ast";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { realServers, referencePath } from "@toolshape/testing/reference-data";
import { fixToolsList, isMinor, TARGETS, type Target, validateToolsList } from "@toolshape/validator";
import { interleave, publish } from "./harness.ts";

// Says how to get the data, where it is missing.
referencePath("servers");
const servers = realServers();
const tools = servers.flatMap((server) => server.tools);
const schemas = tools.flatMap(({ inputSchema, outputSchema }) =>
  outputSchema ? [inputSchema, outputSchema] : [inputSchema],
);

const AJV_VERSION = "8.20.0";
const { Ajv } = await installOnDemand("check", { ajv: AJV_VERSION }).load("ajv");

function compileAll(): void {
  // Draft 7's Ajv takes both dialects' schemas as long as it does not check them against a meta-schema.
  const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false, addUsedSchema: false });
  for (const schema of schemas) ajv.compile(schema);
}

const times = await interleave(
  {
    check: () => servers.map((server) => validateToolsList(server)),
    fix: () => servers.map((server) => fixToolsList(server)),
    ajv: compileAll,
  },
  { rounds: 7, warmUp: 2 },
);
const timeRow = (label: string, time: number): string[] => [
  label,
  `${time.toFixed(0)} ms`,
  `${(times.ajv / time).toFixed(1)}×`,
];

function countFindings(lists: { tools: McpToolDefinition[] }[], target: Target): number[] {
  const checked = lists.flatMap((list) => validateToolsList(list, { targets: [target] }).tools);
  const issues = checked.flatMap((tool) => tool.issues);
  const errors = issues.filter(({ severity }) => severity === "error").length;
  const lostTypes = issues.filter(({ code }) => code === "lost_type").length;
  const minor = issues.filter(isMinor).length;
  return [
    checked.filter(({ valid }) => !valid).length,
    errors,
    lostTypes,
    issues.length - errors - lostTypes - minor,
    minor,
  ];
}

function countRow(target: Target): string[] {
  const fixed = servers.map((server) => fixToolsList(server, { targets: [target] }));
  const after = countFindings(fixed, target);
  const cells = countFindings(servers, target).map((count, column) =>
    count === after[column] ? `${count}` : `${count} → ${after[column]}`,
  );
  return [target, ...cells];
}

publish(
  "check",
  `All ${tools.length} tools of ${servers.length} real servers are checked and fixed for \`chatgpt\`, beside one Ajv ${AJV_VERSION} instance that only
compiles their ${schemas.length} input and output schemas. The aim is to check at least 10× faster.

${markdownTable(
  ["Job", "Time", "Faster than Ajv"],
  [
    timeRow("`validateToolsList`", times.check),
    timeRow("`fixToolsList`", times.fix),
    timeRow("Ajv's `compile`", times.ajv),
  ],
)}

Their findings, each server checked as one list without a prefix. An arrow leads to the count after fixing for that target.

${markdownTable(["Target", "Tools refused", "Errors", "Lost types", "Other warnings", "Minor"], TARGETS.map(countRow))}`,
);
