import { json } from "node:stream/consumers";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { onTestFinished } from "vitest";

/** Stands in for OpenRouter until the test ends. Its model runs one script, and answers with the result that it reads. */
export async function mockOpenRouter(code) {
  const requests = [];
  const { url, close } = await listenOnLoopback(async (request, response) => {
    const body = await json(request);
    requests.push({ key: request.headers.authorization, ...body });
    const last = body.messages.at(-1);
    const call = { name: "execute_code", arguments: JSON.stringify({ code }) };
    const reply =
      last.role === "tool"
        ? { content: last.content }
        : { tool_calls: [{ id: "1", type: "function", function: call }] };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ message: { role: "assistant", ...reply }, finish_reason: "stop" }] }));
  });
  onTestFinished(close);
  return {
    requests,
    env: { OPENROUTER_API_KEY: "test-key", OPENROUTER_MODEL: "test/model", OPENROUTER_BASE_URL: url },
  };
}
