import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { asCommand, LIBRARY, servers, toolshape } from "./support/cli.ts";
import { startHttp } from "./support/gateway.ts";

/** `fetch` would not let a test set Host. */
async function listTools(url, headers = {}) {
  const accept = "application/json, text/event-stream";
  const sent = request(url, { method: "POST", headers: { accept, "content-type": "application/json", ...headers } });
  const [response] = await once(sent.end('{"jsonrpc":"2.0","id":1,"method":"tools/list"}'), "response");
  return response.resume();
}

test("it binds to loopback, keeps no session, and refuses a foreign Host or Origin", async () => {
  const { url } = await startHttp([LIBRARY]);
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
  const { url, output } = await startHttp([LIBRARY], { TOOLSHAPE_TOKEN: " sesame\r\n" });
  expect(await (await fetch(new URL("/health", url))).text()).toBe("ok\n");
  expect((await listTools(url)).statusCode).toBe(401);
  expect((await listTools(url, { authorization: "Bearer sesam" })).statusCode).toBe(401);
  expect((await listTools(url, { authorization: "Bearer sesame" })).statusCode).toBe(200);
  expect(output.stderr).not.toContain("sesame");
  expect(output.stderr).toMatch(/Scripts run on isolated-vm, (in a jail|with no jail: .+)\./);
});

test("the token does not reach a server", async () => {
  const { url } = await startHttp(asCommand(servers.everything), { TOOLSHAPE_TOKEN: "sesame" });
  const stdin = 'return (await execute_code({ code: "get_env()" })).output';
  const { stdout } = await toolshape(["run", "-", "--url", url.href, "--header", "Authorization: Bearer sesame"], {
    stdin,
  });
  expect(stdout).toContain('"PATH"');
  expect(stdout).not.toContain("sesame");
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
  const { url } = await startHttp([LIBRARY]);
  const { code, stderr } = await toolshape(["serve", LIBRARY, "--http", url.port]);
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: `error: Cannot listen on ${url.host}: address already in use.\n`,
  });
});

test("--url reaches it, with a header", async () => {
  const { url } = await startHttp([LIBRARY], { TOOLSHAPE_TOKEN: "sesame" });
  const script = 'return (await execute_code({ code: "6 * 7" })).output';
  const run = (...flags) => toolshape(["run", "-", "--url", url.href, ...flags], { stdin: script });
  expect(await run("--header", "Authorization: Bearer sesame")).toEqual({ code: 0, stdout: "42\n", stderr: "" });
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("401") });
});
