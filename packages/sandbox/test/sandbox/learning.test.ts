import { readFileSync } from "node:fs";
import { createCodeExecutionTool, createSandbox } from "@toolshape/sandbox";
import { memoryStore } from "@toolshape/store";
import { expect, it, vi } from "vitest";

const tools = [
  { name: "echo", description: "Echoes.", parameters: { type: "object" }, execute: ({ value }) => value },
  { name: "typed", description: "", parameters: {}, outputSchema: { type: "string" }, execute: () => ({ wrong: 1 }) },
];
const CALL = "await echo({ value: { total: 1 } }); await typed({})";
const LEARNED = /Observed in earlier calls.*total: number/s;
const KEY = 'learned-types:["local","all"]';
const userOf = (token) => ({ auth: { token, clientId: "c", scopes: [] } });
/** The same records, as another process would reach them. */
const elsewhere = (store) =>
  Object.fromEntries(["get", "set", "add", "delete"].map((name) => [name, store[name].bind(store)]));

it("shows a learned type in search, in a script's search and in new declarations", async () => {
  const sandbox = createSandbox(tools);
  expect(sandbox.declarations).not.toContain("Observed");
  await sandbox.run(CALL);
  expect(sandbox.declarations).toMatch(LEARNED);
  expect(sandbox.declarations).not.toContain("wrong");
  expect(sandbox.search("echo").declarations).toMatch(LEARNED);
  expect((await sandbox.run('return searchTools("echo").declarations')).output).toMatch(LEARNED);
});

it("learns nothing when told not to", async () => {
  const store = memoryStore();
  const sandbox = createSandbox(tools, { learn: false, store });
  await sandbox.run(CALL);
  expect([sandbox.declarations.includes("Observed"), await store.get(KEY)]).toEqual([false, undefined]);
});

it("shares what it learned with the same caller elsewhere, and with no other", async () => {
  const store = memoryStore();
  await createSandbox(tools, { store }).run(CALL, userOf("ann"));
  const replica = createSandbox(tools, { store: elsewhere(store) });
  for (const user of ["ann", "bob"]) await replica.loadLearned(userOf(user));
  expect(replica.search("echo", userOf("ann")).declarations).toMatch(LEARNED);
  expect(replica.search("echo", userOf("bob")).declarations + replica.declarations).not.toMatch(LEARNED);
  const asAnn = `return searchTools("echo", ${JSON.stringify(userOf("ann"))}).declarations`;
  expect((await replica.run(asAnn, userOf("bob"))).output).not.toMatch(LEARNED);
});

it("never makes the type check or a call refuse anything", async () => {
  const sandbox = createSandbox(tools, { typeCheck: true });
  await sandbox.run(CALL);
  expect((await sandbox.run("return (await echo({ value: { other: 2 } })).other")).output).toBe(2);
});

it("leaves the AI SDK tool's description as it was, also in the next request's tool", async () => {
  const store = memoryStore();
  const first = createCodeExecutionTool(tools, { store });
  const { description } = first;
  await first.execute({ code: CALL });
  expect([first.description, createCodeExecutionTool(tools, { store }).description]).toEqual([
    description,
    description,
  ]);
});

it("reads a record of format version 1", async () => {
  const store = memoryStore();
  await store.set(
    KEY,
    JSON.stringify(JSON.parse(readFileSync(new URL("learned-types-v1.json", import.meta.url), "utf8"))),
  );
  const sandbox = createSandbox(tools, { store });
  await sandbox.loadLearned();
  expect(sandbox.declarations).toMatch(LEARNED);
});

it("leaves a record of a later version untouched, says so, and goes on learning in memory", async () => {
  const [store, onDiagnostic, later] = [memoryStore(), vi.fn(), '{"version":2,"value":{}}'];
  await store.set(KEY, later);
  const sandbox = createSandbox(tools, { store, onDiagnostic });
  expect((await sandbox.run(CALL)).success).toBe(true);
  expect(await store.get(KEY)).toBe(later);
  expect(onDiagnostic.mock.calls[0][0].message).toContain("format version 2");
  expect(sandbox.declarations).toMatch(LEARNED);
});
