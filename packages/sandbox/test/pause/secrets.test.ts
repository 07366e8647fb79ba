import { createSandbox } from "@toolshape/sandbox";
import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { encryptStore, memoryStore } from "@toolshape/store";
import { expect, test } from "vitest";
import { tool } from "../sandbox/support.ts";
import sample from "./records-v2.json" with { type: "json" };

const SECRET = 'Zq81-"$&\\é-kX92mmTT';
const SLASHED = "Zq81/7hTw0/Lm3x9";
const inJson = JSON.stringify({ [SECRET]: SECRET, cut: `${SECRET.slice(0, 14)}…`, encoded: btoa(encodeURI(SECRET)) });
const byPython = JSON.stringify(SECRET).replace("é", "\\u00e9");
const byPhp = JSON.stringify(SLASHED).replaceAll("/", "\\/");
const FILE = `[${inJson},${JSON.stringify(inJson)},${byPython},${byPhp}]`;
const CODE = `const file = await read(); await save({ file }); const handle = await keepValue(file);
  await pay({ text: String(file) }); return handle`;
rememberSecrets({ BANK_TOKEN: SECRET, VAULT_TOKEN: SLASHED });

function bank(store) {
  const paid = [];
  const tools = [
    tool("read", (_, { attach }) => attach({ text: FILE }) ?? JSON.parse(FILE)),
    tool("save", (args) => args),
    tool("pay", ({ text }) => paid.push(text), { needsApproval: true }),
  ];
  return { paid, sandbox: createSandbox(tools, { store, pause: true }) };
}

test("no secret reaches a store, and a resume and a kept value still have it", async () => {
  const [memory, written] = [memoryStore(), []];
  const store = { ...memory, set: (key, text, ...rest) => written.push(text) && memory.set(key, text, ...rest) };
  const { paid, sandbox } = bank(store);
  const { paused } = await sandbox.run(CODE);
  const { output: handle } = await sandbox.resume(paused.id, true);
  await sandbox.run(`pay({ text: String(await recallValue("${handle}")) })`, { onApproval: () => true });
  expect(paid).toEqual([FILE, FILE]);
  expect(written.join()).not.toContain("Zq81");
});

test("the sample of a result does not end in the first characters of a secret", async () => {
  const read = tool("read", () => `${"x".repeat(290)} ${SLASHED}`);
  const { untypedResults } = await createSandbox([read]).run("await read(); null.x");
  expect(untypedResults[0].start).toMatch(/x \[masked-$/);
});

// Never edit the sample: add one for each new version.
test("a run and a value of version 2 wait for a process that knows their secret", async () => {
  const store = memoryStore();
  for (const [key, text] of Object.entries(sample.records)) await store.set(key, text);
  const { paid, sandbox } = bank(store);
  const recall = () => sandbox.run(`(await recallValue("${sample.handle}")).length`);
  const lack = { message: expect.stringContaining("the secret SAMPLE_TOKEN") };
  expect(await sandbox.resume(sample.paused, true)).toMatchObject({ error: { ...lack, code: "unavailable" } });
  expect(await recall()).toMatchObject({ error: lack });

  rememberSecrets({ RENAMED_TOKEN: "sample-0123456789" });
  expect((await sandbox.resume(sample.paused, true)).success).toBe(true);
  expect([paid, (await recall()).output]).toEqual([["sample-0123456789"], 17]);
});

test("an encrypted store keeps the secret itself, so that a run outlasts its change", async () => {
  const store = await encryptStore(memoryStore(), { key: "ab".repeat(32) });
  const { paused } = await bank(store).sandbox.run(CODE);
  expect(await store.get(`paused-run:["local","${paused.id}"]`)).toContain("Zq81");
});
