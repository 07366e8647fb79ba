// A server without an SDK, so that nothing checks or tidies what it sends. Each tool has one bug.
import { createInterface } from "node:readline";

const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const text = (value) => ({ result: { content: [{ type: "text", text: value }] } });
const TOOLS = {
  total: {
    outputSchema: object({ sum: { type: "integer" } }),
    answer: ({ word }) => ({ result: { content: [], structuredContent: { sum: word.length || null } } }),
  },
  count: { outputSchema: object({ n: { type: "integer" } }), answer: () => text('{"n":1}') },
  find: { answer: ({ word }) => (word ? text(word) : { error: { code: -32_603, message: "Not found." } }) },
  garble: { answer: ({ word }) => (word ? text(word) : { result: 5 }) },
  chatter: {
    answer({ word }) {
      if (word === "") console.log("Looking for nothing");
      return text(word);
    },
  },
  doom: {
    answer({ word }) {
      // It reads nothing more, and goes a moment after its answer.
      if (word === "") isDoomed = Boolean(setTimeout(() => process.exit(1), 300));
      return text(word);
    },
  },
};
let isDoomed = false;

function answer({ method, params }) {
  if (method === "initialize") {
    return { result: { ...params, capabilities: { tools: {} }, serverInfo: { name: "bare", version: "1" } } };
  }
  if (method === "tools/call") {
    const isValid = typeof params.arguments.word === "string";
    return isValid ? TOOLS[params.name].answer(params.arguments) : { error: { code: -32_602, message: "No word." } };
  }
  const shared = { inputSchema: object({ word: { type: "string" } }), annotations: { readOnlyHint: true } };
  return {
    result: { tools: Object.entries(TOOLS).map(([name, { outputSchema }]) => ({ name, outputSchema, ...shared })) },
  };
}

for await (const line of createInterface(process.stdin)) {
  const request = JSON.parse(line);
  if (request.id !== undefined && !isDoomed)
    console.log(JSON.stringify({ jsonrpc: "2.0", id: request.id, ...answer(request) }));
}
