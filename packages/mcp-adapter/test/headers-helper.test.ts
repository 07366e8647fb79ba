import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createListServer } from "@toolshape/testing/list-server";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { withSessions } from "@toolshape/testing/mcp-http";
import { expect, it, onTestFinished } from "vitest";
import { connect, definition, folderWith, rejection } from "./support.ts";

/** A server that takes one value of a header, and a helper that prints the one in a file. */
async function guarded(header) {
  const folder = folderWith({ key: "first" });
  const handle = withSessions(() => createListServer([definition("read", { annotations: { readOnlyHint: true } })]));
  const server = { wanted: "first" };
  const { url, close } = await listenOnLoopback((request, response) =>
    request.headers[header] === `notes:${server.wanted}` ? handle(request, response) : response.writeHead(401).end(),
  );
  onTestFinished(close);
  const command = `echo >> runs; key=$(cat key) && printf '{"${header}": "%s:%s"}' "$CLAUDE_CODE_MCP_SERVER_NAME" "$key"`;
  const config = { url, headers: { [header]: "fixed" }, headersHelper: { command, cwd: folder } };
  return Object.assign(server, { config, folder, runs: () => readFileSync(join(folder, "runs"), "utf8").length });
}

it.each(["authorization", "x-key"])("sends a helper's %s, and runs it again once that is refused", async (header) => {
  const server = await guarded(header);
  const { call, diagnostics } = await connect({ notes: server.config });
  const answer = async () => (await rejection(call("read", {}))).message;
  expect([await answer(), diagnostics, server.runs()]).toEqual(["This tool exists only to be listed.", [], 1]);

  server.wanted = "second";
  writeFileSync(join(server.folder, "key"), "second");
  expect(await Promise.all([answer(), answer()])).toEqual(Array(2).fill("This tool exists only to be listed."));
  expect(server.runs()).toBe(2);

  server.wanted = "third";
  rmSync(join(server.folder, "key"));
  expect(await rejection(call("read", {}))).toMatchObject({
    effect: "none",
    message: expect.stringContaining("headers helper"),
  });
});

it.each([
  ["echo swordfish; exit 3", "ended with exit code 3"],
  ["echo swordfish", "must print a JSON object of headers"],
  ["yes swordfish", "printed more than"],
])("the server stays down if its helper is %s", async (headersHelper, problem) => {
  const { config } = await guarded("authorization");
  const { diagnostics } = await connect({ notes: { url: config.url, headersHelper } });
  expect(diagnostics).toMatchObject([{ code: "server_failed", message: expect.stringContaining(problem) }]);
  expect(diagnostics[0].message).not.toContain("swordfish");
});
