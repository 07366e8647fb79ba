import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { runExample } from "./run-example.ts";

it("without a key, a scripted model makes a mistake, reads the feedback and recovers", async () => {
  const printed = await runExample("agent.ts");
  expect(printed.match(/^→ \d+ calls, \w+/gm)).toEqual(["→ 0 calls, type_error", "→ 3 calls, done"]);
  expect(printed).toContain("args has no field quantity");
  expect(printed).toMatch(/I ordered 7 boxes of bolts and 10 boxes of washers\.\n$/);
});

it("with a key, it asks OpenRouter, which is a mock on loopback here", async () => {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ key: request.headers.authorization, ...body });
    const last = body.messages.at(-1);
    const call = { name: "execute_code", arguments: JSON.stringify({ code: "(await listStock()).length" }) };
    const reply =
      last.role === "tool"
        ? { content: `There are ${JSON.parse(last.content).output}.` }
        : { tool_calls: [{ id: "1", type: "function", function: call }] };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ message: { role: "assistant", ...reply }, finish_reason: "stop" }] }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");

  const printed = await runExample("agent.ts", {
    OPENROUTER_API_KEY: "test-key",
    OPENROUTER_MODEL: "test/model",
    OPENROUTER_BASE_URL: `http://127.0.0.1:${server.address().port}`,
  });
  expect(printed).toMatch(/There are 3\.\n$/);
  expect(requests[0]).toMatchObject({ key: "Bearer test-key", model: "test/model" });
  expect(requests[0].tools[0].function.description).toContain("declare function order(");
});
