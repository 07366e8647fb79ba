import { existsSync } from "node:fs";
import { join } from "node:path";
import { signInAs, startOAuthServer } from "@toolshape/testing/oauth-server";
import { expect, onTestFinished, test } from "vitest";
import { folder, start, toolshape, write } from "./support/cli.ts";
import { connect, eventually } from "./support/gateway.ts";
import { inProcess } from "./support/in-process.ts";

async function setUp(name) {
  const server = await startOAuthServer();
  onTestFinished(server.close);
  const config = write(`${name}.json`, { mcpServers: { notes: { url: server.url } } });
  return { server, source: ["--config", join(folder, config), "--store", join(folder, `${name}.db`)] };
}

/** `comeBack` is given the redirect's address and the command's stdin. */
async function login(args, comeBack = (address) => fetch(address), env = {}) {
  const { child, output, ended } = start(["login", "--no-browser", ...args], env);
  onTestFinished(() => void child.kill());
  const address = await eventually(() => /^http:\S+(?=\n)/m.exec(output.stderr)[0]);
  await comeBack(await signInAs("ada", address), child.stdin);
  return ended;
}

test("sign in, restart, expire under two processes, step up and sign out", async () => {
  const { server, source } = await setUp("whole");
  const command = `toolshape login notes ${source.join(" ")}`;
  const printed = [await toolshape(["types", ...source])];
  expect(printed[0]).toMatchObject({ code: 2, stderr: expect.stringContaining(command) });

  // A gateway that started before the sign-in tells the model, and takes the server in afterwards.
  const early = await connect([...source, "--no-type-check"]);
  expect(await early.search("whoami")).toContain(command);
  printed.push(await login(["notes", ...source]));
  expect(printed[1]).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("Signed in to notes.") });
  await eventually(async () => expect((await early.execute("return notes.whoami()")).output).toBe("ada"));

  const late = await connect([...source, "--no-type-check"]);
  await late.execute("return notes.whoami()");
  server.expireAccessTokens();
  const ten = "return Promise.all(Array.from({ length: 10 }, () => notes.whoami()))";
  const runs = await Promise.all([early.execute(ten), late.execute(ten)]);
  expect(runs.flatMap(({ output }) => output)).toEqual(Array(20).fill("ada"));
  expect(server.tokenRequests).toEqual(["authorization_code", "refresh_token"]);

  const refused = await late.execute("return notes.write()");
  expect(refused.error).toContain(`with the scope "notes:write": run \`${command}\``);
  printed.push(await login(source, (address, stdin) => stdin.write(`\n "${address}" \r\n`)));
  expect(printed[2].stderr).toContain("Scopes: notes:read notes:write");
  expect((await late.execute("return notes.write()")).output).toBe("write 1");

  printed.push(refused, await late.execute("return notes.echo_token()"), await toolshape(["logout", ...source]));
  expect(printed.at(-1)).toMatchObject({ code: 0, stderr: "Signed out of notes.\n" });
  expect(await server.isRefreshTokenAlive(server.tokens.at(-1))).toBe(false);
  expect((await early.execute("return notes.whoami()")).error).toContain(command);

  const everything = JSON.stringify([printed, early.output, late.output]);
  expect(server.tokens.filter((token) => everything.includes(token))).toEqual([]);
});

test("a pasted address with another state ends the sign-in", async () => {
  const { server, source } = await setUp("forged");
  const result = await login(source, (address, stdin) => stdin.end(address.replace("state=", "state=0")));
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("its `state` is not the one") });
  expect(server.tokenRequests).toEqual([]);
});

test("the default store is made by the first sign-in, and not before", async () => {
  const { server } = await setUp("default");
  const home = join(folder, "home");
  const env = { TOOLSHAPE_STORE: "", HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const url = ["--url", server.url];
  expect((await toolshape(["types", ...url], { env })).stderr).toContain(`\`toolshape login --url ${server.url}\``);
  expect((await toolshape(["logout", ...url], { env })).stderr).toMatch(/^You were not signed in/);
  expect(existsSync(home)).toBe(false);
  await login(url, undefined, env);
  expect((await toolshape(["types", ...url], { env })).stdout).toContain("function whoami");
});

test.each([
  [["--config", "several.json"], "Name one of the remote servers of several.json: a, b."],
  [["local", "--config", "several.json"], 'several.json has no remote server named "local". It has: a, b.'],
  [["--", "node"], "OAuth is for remote MCP servers."],
  [["a", "--config", "several.json", "--store", "memory"], "A sign-in in memory would end with this command."],
  [["a", "--config", "several.json", "--store", ":memory:"], "A sign-in in memory would end with this command."],
])("login %j says what is wrong", async (args, message) => {
  const url = "http://127.0.0.1:1/mcp";
  write("several.json", { mcpServers: { a: { url }, b: { url }, local: { command: "node" } } });
  expect(await inProcess(["login", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
