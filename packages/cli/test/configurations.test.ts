import { renameSync } from "node:fs";
import { join } from "node:path";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { expect, onTestFinished, test } from "vitest";
import { folder, toolshape, write } from "./support/cli.ts";
import { connect, eventually } from "./support/gateway.ts";
import { inProcess } from "./support/in-process.ts";
import { recorder } from "./support/recorder.ts";

const ok = { responses: { 200: { description: "Done." } } };
const document = {
  openapi: "3.1.0",
  info: { title: "Pets", version: "1" },
  paths: { "/pets": { get: { operationId: "listPets", ...ok }, delete: { operationId: "wipePets", ...ok } } },
};
const json = (response, value) => response.setHeader("content-type", "application/json").end(JSON.stringify(value));

async function listen(handler) {
  const { url, close } = await listenOnLoopback(handler);
  onTestFinished(close);
  return url;
}

const apiConfig = (keys) => {
  const pets = { openapi: write("pets.json", document), toolNames: "operationId", ...keys };
  return ["--config", write("api.json", { mcpServers: { pets } })];
};

test("an openapi entry has a namespace, its headers, its restrictions and its concurrency", async () => {
  const seen = { running: 0, most: 0 };
  const baseUrl = await listen(({ headers }, response) => {
    seen.most = Math.max(seen.most, ++seen.running);
    setTimeout(() => {
      seen.running--;
      json(response, { key: headers["x-key"] });
    }, 20);
  });
  const config = apiConfig({ baseUrl, headers: { "X-Key": "k" }, excludeTools: ["DELETE *"], concurrency: 1 });
  const stdin = "return [Object.keys(pets), ...(await Promise.all([pets.listPets(), pets.listPets()]))]";
  const { stdout } = await inProcess(["run", "-", ...config], { stdin });
  expect(JSON.parse(stdout)).toEqual([["listPets"], { key: "k" }, { key: "k" }]);
  expect(seen.most).toBe(1);
});

test("a call that passes an openapi entry's callTimeout may have taken effect", async () => {
  const config = apiConfig({ baseUrl: await listen(() => {}), callTimeout: 500 });
  const { stderr } = await inProcess(["call", "pets.wipePets", "--timeout", "30000", ...config]);
  expect(stderr).toContain("may have taken effect: The API did not answer within 500 ms. [unknown]");
});

test("our own requests follow HTTP_PROXY and NO_PROXY", async () => {
  const baseUrl = await listen((_, response) => json(response, "direct"));
  const proxy = await listen(({ url }, response) => json(response, `proxied ${url}`));
  const call = async (env) =>
    JSON.parse(
      (
        await toolshape(["call", "pets.listPets", ...apiConfig({ baseUrl })], {
          env: { no_proxy: "", NO_PROXY: "", ...env },
        })
      ).stdout,
    );
  expect(await call({ http_proxy: proxy.replace("http://", "") })).toBe(`proxied ${baseUrl}/pets`);
  expect(await call({ http_proxy: proxy, no_proxy: "127.0.0.1" })).toBe("direct");
});

test("serve follows a saved configuration, and keeps the last good one", async () => {
  const [first, second] = [recorder(), recorder()];
  // As editors save: a new file takes the old one's place.
  const save = (content) => renameSync(join(folder, write("live.tmp", content)), join(folder, "live.json"));
  save({ mcpServers: { a: first.entry } });
  const { execute, output } = await connect(["--config", "live.json", "--no-type-check"]);
  const offered = async () => (await execute("return [globalThis.a?.read, globalThis.b?.read].map(Boolean)")).output;
  expect(await offered()).toEqual([true, false]);

  save('{ "mcpServers": { "a": ');
  await eventually(() => expect(output.stderr).toContain("The servers stay as they were."));
  expect(await offered()).toEqual([true, false]);

  save({ mcpServers: { a: { ...first.entry, excludeTools: ["read"] }, b: second.entry } });
  await eventually(async () => expect(await offered()).toEqual([false, true]));

  save({ mcpServers: {} });
  await eventually(async () => expect(await offered()).toEqual([false, false]));
});

test("an API's operation that is excluded while a script runs is not called", async () => {
  const methods = [];
  const { promise: held, resolve: hold } = Promise.withResolvers();
  const baseUrl = await listen(({ method }, response) =>
    methods.push(method) === 1 ? hold(response) : json(response, 2),
  );
  const { execute } = await connect([...apiConfig({ baseUrl }), "--no-type-check"]);
  const running = execute("await pets.listPets(); await pets.wipePets()");
  const response = await held;

  apiConfig({ baseUrl, excludeTools: ["wipePets"] });
  await eventually(async () => expect((await execute("return Object.keys(pets)")).output).toEqual(["listPets"]));
  json(response, 1);
  expect((await running).error).toContain('no longer offers "wipePets"');
  expect(methods).toEqual(["GET"]);
});

test("--config may be repeated", async () => {
  const { stdout } = await inProcess(["list", ...recorder().config, ...apiConfig({ baseUrl: "http://127.0.0.1:9" })]);
  expect([...new Set(JSON.parse(stdout).tools.map(({ namespace }) => namespace))]).toEqual(["my-db", "pets"]);
});
