import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSandbox, presentRun, summarizeRun } from "@toolshape/sandbox";
import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { memoryStore } from "@toolshape/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { as, echo, errorOf, run, tool } from "./support.ts";

const [ann, bob] = [as("ann").auth, as("bob").auth];
const REPORT = 'await attachFile({ name: "report.csv", data: "é,1" });';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-files-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("gives the program a file's data, and the model and the record only its name and size", async () => {
  const sandbox = createSandbox([]);
  const result = await sandbox.run(`attachFile({ name: "rows.csv", data: "secret row\\n".repeat(300_000) });
    return attachFile({ name: "blob", data: Uint8Array.from({ length: 200_000 }, (_, index) => index) })`);
  const [rows, blob] = result.files ?? [];
  expect(rows).toMatchObject({ name: "rows.csv", mimeType: "text/csv" });
  expect(String(rows?.data) === "secret row\n".repeat(300_000)).toBe(true);
  expect(blob?.data.equals(Uint8Array.from({ length: 200_000 }, (_, index) => index))).toBe(true);
  expect(summarizeRun(result)).toMatchObject({
    output: { name: "blob", mimeType: "application/octet-stream", size: 200_000 },
    files: [
      { name: "rows.csv", size: 3_300_000 },
      { name: "blob", size: 200_000 },
    ],
  });
  expect(JSON.stringify([summarizeRun(result), await sandbox.getRun(result.id)]).length).toBeLessThan(2000);
});

test("a name can neither leave the folder nor replace or hide a file", async () => {
  const outer = scratchFolder();
  const filesFolder = mkdtempSync(join(outer, "files-"));
  writeFileSync(join(filesFolder, "a.txt"), "mine");
  symlinkSync(join(outer, "target"), join(filesFolder, "link"));
  const names = ["a.txt", "../a.txt", `${outer}/b.txt`, "..\\..\\c.txt", "link", ".npmrc", "x\u202Etxt.exe", "d:e\0"];
  const code = `for (const name of ${JSON.stringify(names)}) await attachFile({ name, data: "new" })`;
  const { files = [], error } = await run(code, [], { filesFolder });
  expect(error).toBeUndefined();
  const saved = ["a-2.txt", "a-3.txt", "b.txt", "c.txt", "link-2", "_npmrc", "x_txt.exe", "d_e_"];
  expect(files.map(({ path }) => path)).toEqual(saved.map((name) => join(filesFolder, name)));
  expect(readFileSync(join(filesFolder, "a.txt"), "utf8")).toBe("mine");
  expect(readdirSync(outer)).toHaveLength(1);
  expect(existsSync(join(outer, "target"))).toBe(false);
});

test.each([
  ['"a.txt", "text"', "attachFile takes { name, data, mimeType? }"],
  ['{ name: "a.json", data: [{ a: 1 }] }', "use JSON.stringify"],
  ['{ name: "a.png", data: "AAAA", encoding: "base64" }', "attachFile takes"],
  ['{ name: "a/", data: "" }', "A file needs a name"],
  ['{ name: "a", data: "", mimeType: "text/html\\r\\nx: y" }', "mimeType must be"],
  ['{ name: "a", data: new Uint8Array(33 * 2 ** 20) }', "32 MiB in all"],
])("refuses attachFile(%s)", async (args, message) => {
  expect((await errorOf(`await attachFile(${args})`))?.message).toContain(message);
});

test("a secret is masked in a text, which says so, and is refused in other bytes", async () => {
  rememberSecrets({ SHOP_TOKEN: "s3cr3t-0123456789" });
  const result = await run(`const text = "é=s3cr3t-0123456789";
    for (const data of [text, Buffer.from(text), Buffer.from(text, "latin1")]) await attachFile({ name: "a", data })`);
  expect(result.files.map(({ data }) => String(data))).toEqual(Array(2).fill("é=[masked-secret:SHOP_TOKEN]"));
  expect(summarizeRun(result)).toMatchObject({
    files: [{ hasMasks: true }, { hasMasks: true }],
    error: expect.stringContaining("holds a secret"),
  });
});

test("a run that fails keeps the files that it has attached, up to the limit", async () => {
  const { files, error } = await run('for (;;) await attachFile({ name: "a", data: "" })');
  expect(files).toHaveLength(100);
  expect(error?.message).toContain("100 files");
});

test("a pause, a second resume and a repeat all give the one file", async () => {
  const filesFolder = scratchFolder();
  const options = { filesFolder, store: memoryStore(), pause: true };
  const sandbox = () => createSandbox([{ ...echo, needsApproval: true }], options);
  const code = `${REPORT} await echo({})`;
  const { paused, files } = await sandbox().run(code, { key: "k" });
  expect(files).toBeUndefined();
  const resume = () => sandbox().resume(paused?.id as string, true);
  for (const result of [await resume(), await resume(), await sandbox().run(code, { key: "k" })]) {
    expect(result.files?.map(({ data }) => String(data))).toEqual(["é,1"]);
  }
  expect(readdirSync(filesFolder)).toEqual(["report.csv"]);
});

test("a file is its caller's alone, and expires", async () => {
  const sandbox = createSandbox([]);
  const id = (await sandbox.run(REPORT, { auth: ann })).files?.[0]?.id as string;
  expect(String((await sandbox.getFile(id, { auth: ann }))?.data)).toBe("é,1");
  expect([await sandbox.getFile(id, { auth: bob }), await sandbox.getFile(id)]).toEqual([undefined, undefined]);
  const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 7.1 * 24 * 3_600_000);
  onTestFinished(() => later.mockRestore());
  expect(await sandbox.getFile(id, { auth: ann })).toBeUndefined();
});

test("reading a file counts as reading what its run had read", async () => {
  const rules = [{ tools: "echo", after: "payroll", action: "deny" as const }];
  const sandbox = createSandbox([echo, tool("payroll", () => "salaries")], { rules });
  const { files } = await sandbox.run('await attachFile({ name: "pay.txt", data: await payroll() })');
  await sandbox.forgetReads();
  expect((await sandbox.run("echo({})")).success).toBe(true);
  await sandbox.getFile(files?.[0]?.id as string);
  expect((await sandbox.run("echo({})")).error?.code).toBe("approval_denied");
});

test("opens a file of format version 1", async () => {
  const store = memoryStore();
  const sandbox = createSandbox([], { store });
  const { caller } = (await sandbox.getRun((await sandbox.run("1")).id)) ?? {};
  const sample = '{"version":1,"value":{"name":"a.txt","mimeType":"text/plain","base64":"aGk="}}';
  await store.set(`attached-file:${JSON.stringify([caller, "f"])}`, sample);
  const file = { id: "f", name: "a.txt", mimeType: "text/plain", size: 2, data: Buffer.from("hi") };
  expect(await sandbox.getFile("f")).toEqual(file);
});

test("a resource or link in the output is passed on as one, to a reader that takes them", async () => {
  const resource = { type: "resource", resource: { uri: "db://dump", text: "x".repeat(30_000) } };
  const link = { type: "resource_link", uri: "db://next", name: "next" };
  const sandbox = createSandbox([]);
  const result = await sandbox.run(`return ${JSON.stringify({ resource, link })}`);
  expect(await presentRun(sandbox, result, { passesResources: true })).toMatchObject({
    summary: { output: { resource: "[db://dump as file 1, attached]", link: "[db://next as link 2, attached]" } },
    media: [resource, link],
  });
  expect((await presentRun(sandbox, result)).media).toEqual([]);
});
