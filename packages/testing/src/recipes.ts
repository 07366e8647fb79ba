// The examples of wiki/agents.md, and the providers that they talk to as scripts on loopback.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { type Listening, listenOnLoopback } from "./loopback.ts";
import { fencesOf } from "./markdown-fences.ts";
import { fromRoot } from "./paths.ts";

/** Writes the example under a heading into a folder from which its imports resolve, and gives the file. */
export function writeRecipe(heading: string, folder: string): string {
  const [, section = ""] = readFileSync(fromRoot("wiki/agents.md"), "utf8").split(`\n## ${heading}\n`);
  const file = join(folder, `${heading.replace(/\W/g, "-")}.mjs`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, fencesOf(section)[0]?.code ?? "");
  return file;
}

// biome-ignore lint/suspicious/noExplicitAny: a provider's request, as a test reads it
type Json = any;

/**
 * Anthropic's Messages API and OpenAI's Responses API. The model calls `execute_code` once with this script, and then
 * answers with the JSON of the result that it was sent.
 */
export function serveScriptedModel(code: string): Promise<Listening> {
  return listenOnLoopback(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    if (!/\/(messages|responses)$/.test(pathname)) return void response.writeHead(404).end();
    const body: Json = await json(request);
    const answer = pathname.endsWith("/messages") ? asAnthropic(body, code) : asOpenAi(body, code);
    response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
    response.end(body.stream ? asEvents(answer) : JSON.stringify(answer));
  });
}

function asAnthropic({ model, messages, tools = [] }: Json, code: string): Json {
  const result = messages.flatMap(({ content }: Json) => content).find(({ type }: Json) => type === "tool_result");
  const tool = !result && tools.find(({ name }: Json) => name.endsWith("execute_code"));
  const block = tool
    ? { type: "tool_use", id: "toolu_1", name: tool.name, input: { code } }
    : { type: "text", text: JSON.stringify(result?.content ?? null) };
  const ending = { stop_reason: tool ? "tool_use" : "end_turn", usage: { input_tokens: 1, output_tokens: 1 } };
  return { id: `msg_${messages.length}`, type: "message", role: "assistant", model, content: [block], ...ending };
}

function asEvents({ content: [block], stop_reason, ...message }: Json): string {
  const [empty, delta] = block.input
    ? [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }]
    : [{ text: "" }, { type: "text_delta", text: block.text }];
  return [
    { type: "message_start", message: { ...message, content: [] } },
    { type: "content_block_start", index: 0, content_block: { ...block, ...empty } },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage: message.usage },
    { type: "message_stop" },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
}

function asOpenAi({ input, tools: [{ name }] }: Json, code: string): Json {
  const result = input.find(({ type }: Json) => type === "function_call_output");
  const item = result
    ? { type: "message", role: "assistant", content: [{ type: "output_text", text: JSON.stringify(result.output) }] }
    : { type: "function_call", call_id: "call_1", name, arguments: JSON.stringify({ code }) };
  return { id: "resp_1", object: "response", output: [item] };
}
