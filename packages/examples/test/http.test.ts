import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { executeCode } from "@toolshape/testing/gateway";
import { COMPILE_CACHE } from "@toolshape/testing/on-node";
import { fromRoot } from "@toolshape/testing/paths";
import { expect, it, onTestFinished } from "vitest";

async function start(file, env = {}) {
  const app = spawn(process.execPath, [fromRoot("packages/examples/src/http", file)], {
    env: { ...COMPILE_CACHE, PORT: "0", ...env },
  });
  onTestFinished(() => app.kill());
  const [line] = await once(app.stdout, "data");
  return /http:\S+/.exec(line)[0];
}

it("the mounted gateway gives each caller their own tools", async () => {
  const url = new URL("/mcp", await start("gateway.ts"));
  async function signedInAs(user) {
    const client = new Client({ name: "test", version: "1.0.0" }, { capabilities: { elicitation: {} } });
    client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { approve: true } }));
    await client.connect(
      new StreamableHTTPClientTransport(url, { requestInit: { headers: { authorization: `Bearer ${user}` } } }),
    );
    onTestFinished(() => client.close());
    return client;
  }
  const [bob, staff] = [await signedInAs("bob"), await signedInAs("staff")];
  await expect(executeCode(bob, "await refund({ id: 3 })")).rejects.toThrow("refund");
  expect(await executeCode(bob, "return listOrders()")).toMatchObject([{ id: 3, refunded: false }]);
  await executeCode(staff, "await refund({ id: 3 })");
  expect(await executeCode(bob, "return listOrders()")).toMatchObject([{ id: 3, refunded: true }]);
  expect((await fetch(url, { method: "POST" })).status).toBe(401);
});

it("a run pauses in one request, and is approved in another that reaches another process", async () => {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-example-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const env = { STORE: join(folder, "runs.db") };
  const [first, second] = await Promise.all([start("pause.ts", env), start("pause.ts", env)]);
  const post = async (url, body) =>
    (await fetch(url, { method: "POST", headers: { authorization: "Bearer staff" }, body })).json();

  const { paused } = await post(`${first}/runs`, "const [order] = await listOrders(); return refund({ id: order.id })");
  expect(paused.calls).toMatchObject([{ name: "refund", args: { id: 1 } }]);
  for (const _ of ["approved", "approved again"]) {
    expect(await post(`${second}/runs/${paused.id}/approve`)).toMatchObject({
      success: true,
      output: { id: 1, refunded: true },
    });
  }
});
