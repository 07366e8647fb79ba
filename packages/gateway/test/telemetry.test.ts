import { context, propagation, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { afterAll, expect, test } from "vitest";
import { connect, gatewayOf } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
afterAll(() => {
  for (const api of [trace, context, propagation]) api.disable();
});

test("a run is a span under its request's, with one for each call, and the log has its id", async () => {
  const { tools, tool } = shop();
  const entries = [];
  const fail = tool("fail", () => Promise.reject(new Error("hunter2")));
  const { execute } = await connect(gatewayOf([...tools, fail], { onRun: (entry) => entries.push(entry) }));
  await execute("await shop.stock()");
  exporter.reset();
  await execute('await shop.charge({ card: "hunter2" }); await shop.fail()');

  const spans = exporter.getFinishedSpans();
  const parentOf = ({ parentSpanContext }) =>
    spans.find((span) => span.spanContext().spanId === parentSpanContext?.spanId);
  expect(spans.map((span) => [span.name, parentOf(span)?.name, span.attributes["error.type"]])).toEqual([
    ["execute_tool shop.charge", "run_script", undefined],
    ["execute_tool shop.fail", "run_script", "tool_error"],
    ["run_script", "tools/call execute_code", "tool_error"],
    ["tools/call execute_code", undefined, "tool_error"],
  ]);
  const runId = spans[0].attributes["toolshape.run.id"];
  expect(entries[1]).toMatchObject({ runId, outcome: "tool_error", tools: { "shop.charge": 1, "shop.fail": 1 } });
  expect(
    JSON.stringify([entries, spans.map(({ attributes, status, events }) => [attributes, status, events])]),
  ).not.toContain("hunter2");
});
