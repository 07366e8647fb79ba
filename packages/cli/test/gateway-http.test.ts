import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { asCommand, LIBRARY, ownServer, toolshape } from "./support/cli.ts";
import { eventually, startHttp } from "./support/gateway.ts";

const open = await startHttp([LIBRARY, "--store", "open.db"]);
const guarded = await startHttp(["--no-type-check", ...asCommand(ownServer("recording", "calls"))], {
  TOOLSHAPE_TOKEN: " sesame\r\n",
});

/** `fetch` would not let a test set Host. */
async function listTools(url, headers = {}) {
  const accept = "application/json, text/event-stream";
  const sent = request(url, { method: "POST", headers: { accept, "content-type": "application/json", ...headers } });
  const [response] = await once(sent.end('{"jsonrpc":"2.0","id":1,"method":"tools/list"}'), "response");
  return response.resume();
}

test("it binds to loopback, keeps no session, and refuses a foreign Host or Origin", async () => {
  const { url } = open;
  expect(url.hostname).toBe("127.0.0.1");
  const plain = await listTools(url);
  expect(plain.statusCode).toBe(200);
  expect(plain.headers).not.toHaveProperty("mcp-session-id");
  expect((await listTools(url, { origin: "http://localhost:5173" })).statusCode).toBe(200);
  expect((await listTools(url, { host: "rebound.example" })).statusCode).toBe(403);
  expect((await listTools(url, { origin: "https://page.example" })).statusCode).toBe(403);
  expect((await listTools(new URL("/other", url))).statusCode).toBe(404);
});

test("a token, once set, is required, but not for /health", async () => {
  const { url, output } = guarded;
  expect(await (await fetch(new URL("/health", url))).text()).toBe("ok\n");
  expect((await listTools(url)).statusCode).toBe(401);
  expect((await listTools(url, { authorization: "Bearer sesam" })).statusCode).toBe(401);
  expect((await listTools(url, { authorization: "Bearer sesame" })).statusCode).toBe(200);
  expect(output.stderr).not.toContain("sesame");
  expect(output.stderr).toMatch(/Scripts run on isolated-vm, (in a jail|with no jail: .+)\./);
});

test("--url reaches it with a header, and the token does not reach a server", async () => {
  const stdin = 'return (await execute_code({ code: "env({})" })).output';
  const run = (...flags) => toolshape(["run", "-", "--url", guarded.url.href, ...flags], { stdin });
  const answer = await run("--header", "Authorization: Bearer sesame");
  expect(answer).toEqual({ code: 0, stdout: expect.stringContaining('"PATH"'), stderr: "" });
  expect(answer.stdout).not.toMatch(/sesame|TOOLSHAPE_TOKEN/);
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("401") });
});

test.each([
  ["in memory", true, guarded],
  ["in a file", false, open],
])("on a store %s, it logs a link that pairs: %s", async (_, isLogged, { output, url }) => {
  await eventually(() => expect(output.stderr).toContain("Its console is at"));
  expect(output.stderr.includes("#pair=")).toBe(isLogged);
  // The client has the token, so that must open nothing.
  const statusOf = async (path) =>
    (await fetch(new URL(path, url), { headers: { authorization: "Bearer sesame" } })).status;
  expect([await statusOf("/console"), await statusOf("/console/-/overview")]).toEqual([200, 401]);
});

test.each([
  ["beyond loopback without a token", "0.0.0.0", undefined],
  ["with an empty token", "127.0.0.1", " "],
])("it does not start %s", async (_, host, token) => {
  const { code, stderr } = await toolshape(["serve", LIBRARY, "--http", "0", "--host", host], {
    env: { TOOLSHAPE_TOKEN: token },
  });
  expect(code).toBe(2);
  expect(stderr).toContain("Set TOOLSHAPE_TOKEN");
});

test("a port in use is named", async () => {
  const { url } = open;
  const { code, stderr } = await toolshape(["serve", LIBRARY, "--http", url.port]);
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: `error: Cannot listen on ${url.host}: address already in use.\n`,
  });
});
