// One table of schemas and arguments, through every way that a call can take.

import { text } from "node:stream/consumers";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { createGateway } from "@toolshape/gateway";
import * as v1 from "@toolshape/mcp";
import * as v2 from "@toolshape/mcp/v2";
import { getOpenApiTools } from "@toolshape/openapi-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { parseSchema, relocate, stringifyJson } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { hasReferenceData, readReference } from "@toolshape/testing/reference-data";
import { createArgumentChecker } from "@toolshape/validator/arguments";
import { expect, onTestFinished, test } from "vitest";
import { inProcess } from "../../packages/cli/test/support/in-process.ts";

const REFUSED = "refused";
const INTEGER = { type: "integer" };
const PAYMENT = { type: "object", properties: { to: { type: "string" }, amount: { type: "number" } } };

/** A schema, a value for it, and what the tool runs on. */
const OWN_CASES = [
  [INTEGER, "5", 5],
  [INTEGER, "1,000", REFUSED],
  [INTEGER, "1234567890123456789", 1234567890123456789n],
  [{ type: "boolean" }, "true", true],
  [{ type: ["string", "null"] }, "123", "123"],
  [{ type: "string", format: "email" }, "no address", "no address"],
  [{ type: "number", multipleOf: 0.01 }, 19.99, 19.99],
  [{ type: "number", multipleOf: 0.01 }, 19.995, REFUSED],
  [PAYMENT, '{"to":"bob","amount":12}', { to: "bob", amount: 12 }],
  [PAYMENT, '{"to":"bob","amount":12', REFUSED],
  [PAYMENT, { to: "bob", amount: null }, { to: "bob" }],
  [{ ...PAYMENT, additionalProperties: false }, { to: "bob", amuont: 1 }, REFUSED],
  [{ ...PAYMENT, dependentRequired: { to: ["amount"] } }, { to: "bob" }, REFUSED],
  [{ type: "array", prefixItems: [INTEGER], items: false }, ["1"], [1]],
  [{ type: "array", prefixItems: [INTEGER], items: false }, [1, 2], REFUSED],
].map(([schema, given, expected]) => ({ schema, values: [{ given, expected }] }));

/** A value that the suite calls invalid may have a repair, which is then the same on every way. */
const SUITE_CASES = (hasReferenceData ? JSON.parse(readReference("json-schema-suite.json")) : []).map(
  ({ schema, tests }) => {
    const check = createArgumentChecker(parametersOf(schema));
    const repaired = (body) => (check({ body }).success ? check({ body }).data.body : REFUSED);
    return {
      schema,
      values: tests.map(({ data, valid }) => ({ given: data, expected: valid ? data : repaired(data) })),
    };
  },
);

/** A schema with an address of its own means the same anywhere. */
function placed(schema, place) {
  return schema.$id ? schema : relocate(parseSchema(schema), ({ path }) => place + path);
}

function parametersOf(schema) {
  return { type: "object", properties: { body: placed(schema, "/properties/body") }, required: ["body"] };
}

const toolsFor = (cases, received) =>
  cases.map(({ schema }, index) => ({
    name: `t${index}`,
    description: "",
    parameters: parametersOf(schema),
    execute: ({ body }) => void received.push(body),
  }));

const inTurn = (call) => async (calls, next) => {
  for (const [name, args] of calls) {
    await call(name, args);
    next();
  }
};

async function callerOf(server) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1.0.0" });
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return inTurn((name, args) => client.callTool({ name, arguments: args }));
}

/** Each gives a function that makes the calls in turn, and says `next` after each. What a tool runs on is pushed to `received`. */
const WAYS = {
  "the sandbox": (cases, received) => async (calls, next) => {
    const tools = [...toolsFor(cases, received), { name: "next", description: "", parameters: {}, execute: next }];
    const { error } = await createSandbox(tools, { learn: false, timeout: 100_000 }).run(
      `for (const [name, args] of JSON.parse(${JSON.stringify(JSON.stringify(calls))})) {
        await tools[name](args).catch(() => {});
        await next({});
      }`,
    );
    expect(error).toBeUndefined();
  },
  "the server of SDK 1": (cases, received) => callerOf(v1.createToolServer(toolsFor(cases, received), { name: "s" })),
  "the server of SDK 2": (cases, received) => callerOf(v2.createToolServer(toolsFor(cases, received), { name: "s" })),
  async OpenAPI(cases, received) {
    const api = await listenOnLoopback(async (request, response) => {
      received.push(parseJson(await text(request)));
      response.writeHead(204).end();
    });
    onTestFinished(api.close);
    const tools = cases.flatMap(({ schema }, index) => {
      const content = { "application/json": { schema: { $ref: "#/components/schemas/Body" } } };
      const post = { operationId: `t${index}`, requestBody: { required: true, content }, responses: {} };
      const components = { schemas: { Body: placed(schema, "/components/schemas/Body") } };
      const document = { openapi: "3.1.0", info: { title: "API" }, paths: { "/": { post } }, components };
      return getOpenApiTools(document, { baseUrl: api.url, toolNames: "operationId" });
    });
    return callerOf(v2.createToolServer(tools, { name: "s" }));
  },
};

/** These share the checker of the others, and get only the short table. */
const OTHER_WAYS = {
  async "an exposed tool"(cases, received) {
    const gateway = createGateway(toolsFor(cases, received), { expose: ["*"], typeCheck: false });
    const { client, call, HttpTransport } = gatewayClient("2026", {});
    const fetch = (url, init) => gateway.fetch(new Request(url, init));
    await client.connect(new HttpTransport(new URL("http://localhost/mcp"), { fetch }));
    onTestFinished(() => client.close().then(gateway.close));
    return inTurn(call);
  },
  async "the command line"(cases, received) {
    const listed = toolsFor(cases).map(({ name, parameters }) => ({ name, inputSchema: parameters }));
    const server = await serveRaw("HTTP with JSON", listed, ({ text, reply }) => {
      received.push(parseJson(text).params.arguments.body);
      reply('"result":{"content":[]}');
    });
    onTestFinished(server.close);
    return inTurn((name, args) => inProcess(["call", name, JSON.stringify(args), "--url", server.config.url]));
  },
};

async function disagreements(way, cases) {
  const received = [];
  const trials = cases.flatMap(({ schema, values }, index) =>
    values.map((value) => ({ name: `t${index}`, schema, ...value })),
  );
  const outcomes = [];
  const callEach = await way(cases, received);
  await callEach(
    trials.map(({ name, given }) => [name, { body: given }]),
    () => void outcomes.push(received.length > 0 ? received.pop() : REFUSED),
  );
  return trials.flatMap(({ schema, given, expected }, at) =>
    stringifyJson(outcomes[at]) === stringifyJson(expected)
      ? []
      : stringifyJson({ given, actual: outcomes[at], schema }),
  );
}

test.each(Object.entries({ ...WAYS, ...OTHER_WAYS }))(
  "slips are repaired or refused alike through %s",
  async (_, way) => {
    expect(await disagreements(way, OWN_CASES)).toEqual([]);
  },
);

test.skipIf(!hasReferenceData).each(Object.entries(WAYS))(
  "the JSON Schema Test Suite gets its verdicts through %s",
  async (name, way) => {
    // An API's `$dynamicRef` takes what any of the schemas that it can mean takes.
    const isExact = ({ schema }) => name !== "OpenAPI" || !JSON.stringify(schema).includes("$dynamicRef");
    expect(await disagreements(way, SUITE_CASES.filter(isExact))).toEqual([]);
  },
);
