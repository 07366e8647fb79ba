import { InMemoryTransport } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { cleanUp } from "@toolshape/testing/clean-up";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { vi } from "vitest";
import { createGateway } from "../../src/index.ts";

const URL_OF_GATEWAY = new URL("http://localhost/mcp");

export const CLIENTS = [
  { era: "2025", over: "a connection" },
  { era: "2026", over: "a connection" },
  { era: "2025", over: "http" },
  { era: "2026", over: "http" },
];

export const OWN_TOOLS = ["search_tools", "execute_code", "execute_read_only", "get_run"];

export const APPROVE = { action: "accept", content: { approve: true } };

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

export function gatewayOf(tools, options = {}) {
  const gateway = createGateway(tools, { typeCheck: false, ...options });
  cleanUp(() => gateway.close({ grace: 0 }));
  return gateway;
}

/** A user is a token, or the claims of one. */
const authOf = (user) =>
  typeof user === "object"
    ? { ...authOf(user.sub), extra: user }
    : user && { token: user, clientId: "test", scopes: [] };

/**
 * A real client. Over HTTP its requests go to the given gateways in turn, as behind a load balancer.
 * With `answer` it takes questions, and keeps them in `questions`.
 */
export async function connect(gateways, { era = "2026", over = "http", answer, user, capabilities = {} } = {}) {
  const replicas = [gateways].flat();
  const made = gatewayClient(era, { ...(answer && { elicitation: {} }), ...capabilities });
  const { client, answerWith, HttpTransport } = made;

  const questions = [];
  if (answer) {
    answerWith("elicitation/create", ({ params }) => {
      questions.push(params);
      return answer(params);
    });
  }

  const sent = [];
  if (over === "http") {
    const fetch = (url, init) => {
      sent.push(init);
      return replicas[sent.length % replicas.length].fetch(new Request(url, init), { authInfo: authOf(user) });
    };
    await client.connect(new HttpTransport(URL_OF_GATEWAY, { fetch }));
  } else {
    const [near, far] = InMemoryTransport.createLinkedPair();
    serveStdio(() => replicas[0].createServer(), { transport: far });
    await client.connect(near);
  }
  cleanUp(() => client.close());
  return { ...made, questions, sent };
}

/** Sends one request as it is, and gives the response with its last message. */
export async function post(gateway, { body, headers }, user) {
  const init = {
    method: "POST",
    body,
    duplex: "half",
    headers: headers ?? { accept: "application/json, text/event-stream", "content-type": "application/json" },
  };
  const response = await gateway.fetch(new Request(URL_OF_GATEWAY, init), { authInfo: authOf(user) });
  const text = await response.text();
  const json = text.startsWith("{") ? text : [...text.matchAll(/^data: (.*)/gm)].at(-1)?.[1];
  return { status: response.status, headers: response.headers, text, ...JSON.parse(json ?? "{}") };
}

export const callBody = (name, args) =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${name}","arguments":${typeof args === "string" ? args : JSON.stringify(args)}}}`;
