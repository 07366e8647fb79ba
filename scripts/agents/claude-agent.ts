// The manual's example for the Claude Agent SDK, with the real SDK and a scripted model on loopback.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { fromRoot } from "@toolshape/testing/paths";
import { serveScriptedModel, writeRecipe } from "@toolshape/testing/recipes";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

// It brings a program of 300 MB, so it is no dependency of the workspace.
const { folder } = installOnDemand("claude-agent-sdk", {
  "@anthropic-ai/claude-agent-sdk": "0.3.358",
  "@anthropic-ai/sdk": "1.25.0",
  "@modelcontextprotocol/sdk": "1.32.3",
  zod: "4.6.7",
});
const home = mkdtempSync(join(tmpdir(), "toolshape-claude-agent-"));
process.once("exit", () => rmSync(home, { recursive: true, force: true }));
mkdirSync(join(home, "node_modules/@toolshape"), { recursive: true });
symlinkSync(fromRoot("packages/sandbox"), join(home, "node_modules/@toolshape/sandbox"));
for (const name of ["@anthropic-ai", "zod"])
  symlinkSync(join(folder, "node_modules", name), join(home, "node_modules", name));

const model = await serveScriptedModel("await refund({ order: 7 }).catch(() => {}); return receipt({})");
// Whatever else the SDK's program may want to reach, it is sent to this proxy, which lets nothing through.
const deadEnd = await listenOnLoopback((_, response) => response.writeHead(403).end());
const { PATH } = process.env;
for (const name of Object.keys(process.env)) delete process.env[name];
Object.assign(process.env, {
  PATH,
  HOME: home,
  ANTHROPIC_BASE_URL: model.url,
  ANTHROPIC_API_KEY: "none",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_TELEMETRY: "1",
  HTTP_PROXY: deadEnd.url,
  HTTPS_PROXY: deadEnd.url,
  NO_PROXY: "127.0.0.1",
});
process.chdir(home);

const { ask } = await import(pathToFileURL(writeRecipe("Claude Agent SDK", home)).href);
for (const isApproved of [true, false]) {
  const refunds: unknown[] = [];
  const questions: unknown[] = [];
  const parameters = { type: "object" };
  const image = { type: "image", data: PNG, mimeType: "image/png" };
  const tools = [
    {
      name: "refund",
      description: "",
      parameters,
      needsApproval: true,
      execute: (args: unknown) => refunds.push(args),
    },
    { name: "receipt", description: "", parameters, execute: () => image },
  ];
  const askUser = (...question: unknown[]): boolean => questions.push(question) > 0 && isApproved;
  const answer: string = await ask("Refund order 7.", { model: "claude-sonnet-4-5", tools, askUser });
  assert.deepEqual(questions, [["refund", { order: 7 }]], answer);
  assert.deepEqual(refunds, isApproved ? [{ order: 7 }] : []);
  assert.equal(JSON.parse(answer).find(({ type }: { type: string }) => type === "image").source.data, PNG);
  console.log(
    `✓ the user was asked, the call was ${isApproved ? "made once" : "not made"}, and the model got the image`,
  );
}
await Promise.all([model.close(), deadEnd.close()]);
