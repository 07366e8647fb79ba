import { expect, it } from "vitest";
import { mockOpenRouter } from "./openrouter-mock.ts";
import { runExample } from "./run-example.ts";

it("without a key, a scripted model makes a mistake, reads the feedback and recovers", async () => {
  const printed = await runExample("agent.ts");
  expect(printed.match(/^→ \d+ calls, \w+/gm)).toEqual(["→ 0 calls, type_error", "→ 3 calls, done"]);
  expect(printed).toContain("args has no field quantity");
  expect(printed).toMatch(/I ordered 7 boxes of bolts and 10 boxes of washers\.\n$/);
});

it("with a key, it asks OpenRouter, which is a mock on loopback here", async () => {
  const { env, requests } = await mockOpenRouter("(await listStock()).length");
  const answer = (await runExample("agent.ts", env)).trim().split("\n").at(-1);
  expect(JSON.parse(answer)).toMatchObject({ success: true, output: 3 });
  expect(requests[0]).toMatchObject({ key: "Bearer test-key", model: "test/model" });
  expect(requests[0].tools[0].function.description).toContain("declare function order(");
});
