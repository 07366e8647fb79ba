// The examples of wiki/agents.md, as they stand there. `test:claude-agent` runs the one for the Claude Agent SDK.
import "./support.ts";
import { fromRoot } from "@toolshape/testing/paths";
import { serveScriptedModel, writeRecipe } from "@toolshape/testing/recipes";
import { tool } from "langchain";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scriptedModel } from "./frameworks/ai-sdk.ts";
import { ScriptedModel } from "./frameworks/langchain.ts";
import { agentOf } from "./frameworks/openai-agents.ts";
import { PNG } from "./support.ts";

const CODE = "await refund({ order: 7 }).catch(() => {}); return receipt({})";
const parameters = { type: "object", properties: { order: { type: "integer" } } };
const image = { type: "image", data: PNG, mimeType: "image/png" };
const receipt = { name: "receipt", description: "", parameters: {}, execute: () => image };
const ours = (execute) => ({ name: "refund", description: "", parameters, needsApproval: true, execute });

describe.each([true, false])("when the user answers %s", (isApproved) => {
  async function follow(heading, model, refund = ours) {
    const { ask } = await import(writeRecipe(heading, fromRoot("packages/agents/.cache")));
    const [execute, askUser] = [vi.fn(() => "done"), vi.fn(async () => isApproved)];
    const answer = await ask("Refund order 7.", { model, tools: [refund(execute), receipt], askUser });
    expect(askUser.mock.calls).toEqual([["refund", { order: 7 }]]);
    expect(execute).toHaveBeenCalledTimes(isApproved ? 1 : 0);
    return answer;
  }

  async function followOnLoopback(heading, provider) {
    const { url, close } = await serveScriptedModel(CODE);
    vi.unstubAllGlobals();
    vi.stubEnv(`${provider}_BASE_URL`, url).stubEnv(`${provider}_API_KEY`, "none");
    onTestFinished(() => vi.unstubAllEnvs() && close());
    return JSON.parse(await follow(heading, "scripted"));
  }

  test("OpenAI Agents", () => follow("OpenAI Agents", agentOf([], CODE).model));

  test("LangChain", () =>
    follow("LangChain", new ScriptedModel(CODE), (execute) => tool(execute, { name: "refund", schema: parameters })));

  test("Mastra", () =>
    follow(
      "Mastra",
      scriptedModel((output) => !output && { code: CODE }),
    ));

  test("an Anthropic loop", async () => {
    expect(await followOnLoopback("An Anthropic loop", "ANTHROPIC")).toEqual([
      { type: "text", text: expect.stringContaining('"success":true') },
      { type: "image", source: { type: "base64", media_type: "image/png", data: PNG } },
    ]);
  });

  test("an OpenAI loop", async () => {
    expect(await followOnLoopback("An OpenAI loop", "OPENAI")).toEqual([
      { type: "input_text", text: expect.stringContaining('"success":true') },
      { type: "input_image", image_url: `data:image/png;base64,${PNG}` },
    ]);
  });
});
