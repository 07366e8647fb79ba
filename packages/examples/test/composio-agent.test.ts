import { MOCK_API_KEY, startComposioMock, success } from "@toolshape/testing/composio-mock";
import { expect, onTestFinished, test } from "vitest";
import { mockOpenRouter } from "./openrouter-mock.ts";
import { runExample } from "./run-example.ts";

const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const text = { type: "string" };

const code = `
  const { rows } = await GOOGLESHEETS_READ_ROWS({ sheet: "Expenses" });
  const total = rows.reduce((sum, row) => sum + row.amount, 0);
  await SLACK_SEND_MESSAGE({ channel: "#finance", text: "Total: " + total });
  return total;`;

test("the agent totals a sheet and posts to Slack, and the rows never reach the model", async () => {
  const rows = Array.from({ length: 200 }, (_, index) => ({ amount: index + 1 }));
  const sheet = object({ rows: { type: "array", items: object({ amount: { type: "number" } }) } });
  const readRows = {
    slug: "GOOGLESHEETS_READ_ROWS",
    input_parameters: object({ sheet: text }),
    output_parameters: object({ data: sheet, successful: { type: "boolean" } }),
    run: () => success({ rows }),
  };
  const sendMessage = { slug: "SLACK_SEND_MESSAGE", input_parameters: object({ channel: text, text }) };
  const composio = await startComposioMock({ googlesheets: [readRows], slack: [sendMessage] });
  onTestFinished(composio.close);
  const model = await mockOpenRouter(code);
  const env = { ...model.env, COMPOSIO_BASE_URL: composio.baseURL, COMPOSIO_API_KEY: MOCK_API_KEY };

  const seenByModel = await runExample("composio-agent.ts", env, ["ada", "Post the Expenses total to #finance."]);

  expect(model.requests[0].tools[0].function.description).toContain("amount: number");
  expect(JSON.parse(seenByModel)).toMatchObject({ success: true, output: 20_100 });
  expect(seenByModel).not.toContain("amount");
  expect(composio.requests.at(-1).body).toMatchObject({
    user_id: "ada",
    arguments: { channel: "#finance", text: "Total: 20100" },
  });
});

test("without a model, the agent names the key to set", async () => {
  await expect(runExample("composio-agent.ts", {}, ["ada", "Hello"])).rejects.toMatchObject({
    code: 2,
    stderr: "OPENROUTER_API_KEY is not set, and this example needs a real model.\n",
  });
});
