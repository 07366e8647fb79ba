// Holds the adapter to the documents of real APIs. No API is called: a server on loopback plays their own examples.
import assert from "node:assert/strict";
import { getOpenApiTools } from "@toolshape/openapi-adapter";
import { callTool, type Diagnostic, stringifyJson, type Tool } from "@toolshape/schema-ast";
import { newCallRecord } from "@toolshape/schema-ast/internal";
import { apiDocuments } from "@toolshape/testing/api-documents";
import { compile } from "@toolshape/testing/compile";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { type Entry, entryOf, OpenApiDocument } from "../../packages/openapi-adapter/src/document/document.ts";
import { readDocument } from "../../packages/sources/src/api/read-document.ts";

const METHODS = ["get", "head", "post", "put", "patch", "delete", "options", "trace"];

interface Example {
  status: number;
  mediaType: string;
  value: unknown;
}

let playing: Example = { status: 204, mediaType: "", value: undefined };
const api = await listenOnLoopback((request, response) => {
  const { status, mediaType, value } = playing;
  const body = typeof value === "string" && !mediaType.includes("json") ? value : stringifyJson(value);
  request.resume().on("end", () => response.writeHead(status, { "content-type": mediaType }).end(body));
});

function examplesOf(document: OpenApiDocument, holder: unknown): Omit<Example, "status">[] {
  return Object.entries(entryOf(document.follow(holder).content)).flatMap(([mediaType, media]) => {
    const { example, examples } = entryOf(media);
    const values = [example, ...Object.values(entryOf(examples)).map((each) => document.follow(each).value)];
    return values.filter((value) => value !== undefined).map((value) => ({ mediaType, value }));
  });
}

/** Whether the answer came with a note that it strays. Only the path's parameters are given, so nothing is checked. */
async function play(tool: Tool, example: Example): Promise<boolean> {
  playing = example;
  const keys = Object.keys(entryOf(entryOf(tool.parameters).properties));
  const pathKeys = keys.filter((key) => !["header", "cookie", "query", "body"].includes(key));
  const record = newCallRecord("1", tool, Object.fromEntries(pathKeys.map((key) => [key, "1"])));
  await callTool({ ...tool, validate: undefined }, record, { check: (data) => ({ success: true, data }) });
  assert.equal(record.status, "completed", `${tool.name}: ${record.error}`);
  if (example.mediaType.includes("json") && example.status !== 204) assert.deepEqual(record.result, example.value);
  return Boolean(record.attached?.content);
}

async function check(name: string, path: string): Promise<void> {
  const diagnostics: Diagnostic[] = [];
  const onDiagnostic = (diagnostic: Diagnostic): unknown => diagnostics.push(diagnostic);
  const document = new OpenApiDocument((await readDocument({ openapi: path }, { onDiagnostic })).document);
  const tools = getOpenApiTools(document.root, { baseUrl: api.url, onDiagnostic });
  const byLabel = new Map(tools.map((tool) => [tool.aliases?.at(-1), tool]));
  const counts = { leftOut: 0, answers: 0, straying: 0, bodies: 0, refused: 0 };

  async function checkOperation(label: string, operation: Entry): Promise<void> {
    const tool = byLabel.get(label);
    if (!tool) {
      assert(
        diagnostics.some(({ message }) => message.startsWith(`${label} is left out`)),
        `${label} vanished.`,
      );
      counts.leftOut++;
      return;
    }
    for (const [status, response] of Object.entries(entryOf(operation.responses))) {
      for (const example of /^2\d\d$/.test(status) ? examplesOf(document, response) : []) {
        counts.answers++;
        if (await play(tool, { ...example, status: Number(status) })) counts.straying++;
      }
    }
    for (const { value } of examplesOf(document, operation.requestBody)) {
      const checked = await tool.validate?.({ body: value });
      const faults = checked?.success === false ? (checked.errors as { path: string }[]) : [];
      counts.bodies++;
      if (!faults.some((fault) => fault.path.startsWith("/body"))) continue;
      counts.refused++;
      if (process.argv.includes("--verbose"))
        console.log(
          label,
          faults.filter(({ path }) => path.startsWith("/body")),
        );
    }
  }

  for (const [path, item] of Object.entries(entryOf(document.root.paths))) {
    for (const [method, operation] of Object.entries(document.follow(item))) {
      if (METHODS.includes(method)) await checkOperation(`${method.toUpperCase()} ${path}`, document.follow(operation));
    }
  }
  assert.deepEqual(compile({ "api.d.ts": generateToolTypes(tools) }), []);
  console.log(
    `✓ ${name}: ${tools.length} tools whose declarations compile, and ${counts.leftOut} operations left out with a reason\n` +
      `  ${counts.answers} examples of answers arrive unchanged, ${counts.straying} of them with a note\n` +
      `  ${counts.refused} of ${counts.bodies} examples of bodies are refused by the document's own schemas`,
  );
}

try {
  for (const [name, path] of apiDocuments()) await check(name, path);
} finally {
  await api.close();
}
