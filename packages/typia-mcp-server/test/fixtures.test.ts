import { isDeepStrictEqual } from "node:util";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { ToolSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv-provider.js";
import { AjvJsonSchemaValidator as AjvOfV2 } from "@modelcontextprotocol/server/validators/ajv";
import { isObject } from "@toolshape/schema-ast/internal";
import { loadFixtures } from "@toolshape/testing/fixtures";
import { serveHttpV2 } from "@toolshape/testing/mcp-http";
import { realServers } from "@toolshape/testing/reference-data";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { describe, expect, onTestFinished, test } from "vitest";
import * as v1 from "../src/index.ts";
import * as v2 from "../src/v2.ts";
import { collector, connect, modernClient } from "./connect.ts";

const toTools = (definitions) =>
  definitions.map(({ inputSchema, ...rest }) => ({ ...rest, parameters: inputSchema, execute: () => {} }));

const protocols = {
  2025: {
    Validator: AjvJsonSchemaValidator,
    allowsOutput: (schema) => schema.type === "object",
    // This client's parser loses a property named `__proto__`.
    read(schema) {
      const copy = structuredClone(schema);
      Reflect.deleteProperty(copy.properties ?? {}, "__proto__");
      return copy;
    },
    list: async (tools, options) => (await connect(v1.createToolServer(tools, options))).tools,
  },
  2026: {
    Validator: AjvOfV2,
    allowsOutput: () => true,
    read: (schema) => schema,
    async list(tools, options) {
      const http = await serveHttpV2(() => v2.createToolServer(tools, options));
      const client = modernClient();
      onTestFinished(() => client.close().then(http.close));
      await client.connect(new StreamableHTTPClientTransport(new URL(http.url)));
      return (await client.listTools()).tools;
    },
  },
};

/** Whether the SDK takes it for the schema of an object, once `type` is added and `true` and `false` are spelled out. */
function isListable(schema) {
  const { type = "object", properties = {}, required } = schema ?? {};
  const spelledOut = isObject(properties)
    ? Object.fromEntries(Object.entries(properties).filter(([, property]) => typeof property !== "boolean"))
    : properties;
  const inputSchema = { type: "object", properties: spelledOut, required };
  return [type].flat().includes("object") && ToolSchema.safeParse({ name: "t", inputSchema }).success;
}

describe.each(Object.entries(protocols))("listed by a client of %s", (_, { Validator, allowsOutput, read, list }) => {
  /** What MCP leaves of a definition, and the diagnostic that says so. Most come through as they are. */
  function expectationOf(definition) {
    const { namespace, name, inputSchema, outputSchema, ...rest } = definition;
    if (!isListable(inputSchema)) return { code: "tool_skipped" };
    const listed = {
      ...rest,
      name: namespace ? `${namespace}__${name}`.replace(/[^\w-]/g, "_") : name,
      inputSchema: read({ ...(inputSchema === false ? { not: {} } : inputSchema), type: "object" }),
    };
    if (outputSchema === undefined) return { listed };
    const isSound = compiles(outputSchema) && (outputSchema?.type !== "object" || isListable(outputSchema));
    if (!isSound) return { listed, code: "output_schema_dropped" };
    if (!allowsOutput(outputSchema)) return { listed, isWrapped: true };
    return { listed: { ...listed, outputSchema: read(outputSchema) } };
  }

  const shared = new Validator();
  function compiles(schema) {
    if (schema?.$schema?.includes("draft-04")) return false;
    try {
      const withoutFormats = JSON.stringify(schema, (key, value) =>
        key === "format" && typeof value === "string" ? undefined : value,
      );
      // A validator remembers each `$id`.
      const validator = withoutFormats.includes('"$id"') ? new Validator() : shared;
      return Boolean(validator.getValidator(typeof schema === "boolean" ? {} : JSON.parse(withoutFormats)));
    } catch {
      return false;
    }
  }

  test.each(loadFixtures())("fixture $name reproduces its types", async (fixture) => {
    const { tools } = fixture;
    const { diagnostics, onDiagnostic } = collector();
    const actual = await list(toTools(tools), { name: "fixtures", onDiagnostic });
    const expectations = tools.map(expectationOf);
    const isUnchanged = expectations.every(({ listed }, index) => isDeepStrictEqual(listed, tools[index]));
    if (isUnchanged) expect(generateToolTypes(actual)).toBe(fixture.read("types.d.ts"));

    const served = expectations.filter(({ listed }) => listed);
    expect(actual).toHaveLength(served.length);
    for (const [index, { listed, isWrapped }] of served.entries()) {
      const { outputSchema, ...withoutOutput } = actual[index];
      if (isWrapped) expect(outputSchema).toMatchObject({ type: "object", required: ["result"] });
      expect(generateToolTypes([isWrapped ? withoutOutput : actual[index]])).toBe(generateToolTypes([listed]));
    }
    expect(new Set(diagnostics.map(({ code }) => code))).toEqual(
      new Set(expectations.flatMap(({ code }) => code ?? [])),
    );
  });

  test.each(realServers())("the tools of $name keep their types", async ({ tools }) => {
    expect(generateToolTypes(await list(toTools(tools), { name: "real" }))).toBe(generateToolTypes(tools));
  });
});
