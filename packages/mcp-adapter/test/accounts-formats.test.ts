import { connectMcpServers } from "@toolshape/mcp-adapter";
import { memoryStore } from "@toolshape/store";
import { expect, onTestFinished, test } from "vitest";
import sample from "./formats/accounts-v1.json" with { type: "json" };

const ann = { token: "", clientId: "toolshape", scopes: [], extra: { iss: "https://login.example.com", sub: "ann" } };
// With a client of its own, and no call, an entry is never contacted.
const entry = (name) => ({ url: `https://${name}.example.com/mcp`, accounts: "per-user", oauth: { clientId: "ours" } });

test("users' accounts of version 1 open", async () => {
  const store = memoryStore();
  for (const [key, text] of Object.entries(sample)) await store.set(key, text);
  const { accounts, close } = await connectMcpServers(
    { mcpServers: { shop: entry("shop"), wiki: entry("wiki") } },
    { store },
  );
  onTestFinished(close);

  expect(await accounts.list(ann)).toMatchObject([
    { name: "shop", status: "connected", by: "oauth" },
    { name: "wiki", status: "connected", by: "key" },
  ]);
  const declined = new URLSearchParams({ state: "3".repeat(32), error: "access_denied" });
  await expect(accounts.finish(ann, declined)).rejects.toThrow(
    "The sign-in to https://shop.example.com failed: access_denied",
  );
});
