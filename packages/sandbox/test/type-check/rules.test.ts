// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are scripts

import { Catalog } from "@toolshape/catalog";
import { loadFixtures } from "@toolshape/testing/fixtures";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { describe, expect, it } from "vitest";
import { createTypeChecker } from "../../src/type-check/index.ts";
import { tools } from "./tools.ts";

const checkerOf = (tools) => createTypeChecker(new Catalog(tools));

const check = checkerOf(tools);
const FILE = 'const file = await fs.read_text_file({ path: "a" });';
const ISSUES = "const { issues } = await git_hub.list_issues({});";
const DRAWN = 'const drawn = await draw({ shape: { kind: "box", side: 1 } });';

describe("accepts loose JavaScript", () => {
  it.each([
    // Nothing to do with tools.
    "const o = {}; o.x = 1; return o.x + o.y;",
    "try { await add({ a: 1, b: 2 }); } catch (e) { return e.message; }",
    "return new Date() - new Date(0) > 5 ? parseInt(5) : isNaN('a');",
    "let total = 0; total = 'many'; const f = (a, b) => a; return f(1) + f(1, 2, 3);",
    "class A { constructor() { this.x = 1; } } return new A().x;",
    "const rows: Row[] = []; const u: URL = new URL('a:b'); return [rows, u.href, null as Missing];",
    "await new Promise((r) => setTimeout(r)); console.table([btoa('a'), structuredClone(new TextEncoder())]);",
    "return (await searchTools('files')).names[0].anything;",
    "return typeof fetch === 'function' ? fetch('x') : null;",
    "globalThis.helper = () => 1; return helper();",
    "if (true) { function helper() {} } return helper();",
    "return (1 +",
    "async function main() {} main().catch((error) => { console.error(error); process.exit(1); });",
    "try { await ping(); } catch { process.exit(1); }",
    // Ways to reach a tool.
    'await tools.add({ a: 1, b: 2 }); await tools.fs["read-text-file"]({ path: "a" });',
    'await tools["git-hub"].list_issues(); return tools.git_hub["list_pulls"]({});',
    'const name = "li" + "st"; await fs[name]({}); for (const key in tools) tools[key]; return Object.keys(git_hub);',
    "const { list } = fs; return list({ path: 'a' });",
    "if (fs.remove) await fs.remove({}); return fs.copy?.({});",
    "const add = (a, b) => a + b; const fs = { other() {} }; fs.other(); return add(1, 2);",
    "function untyped(x: string) {} const tools = [1]; untyped(1); return tools.map(String);",
    "return Promise.all([{ path: 'a' }].map(fs.list));",
    "return [await add({ a: 1, b: 2 }, { extra: true }), await ping({}), await ping(), await ping(undefined)];",
    // Arguments.
    'let mode = "a"; return fs.read_text_file({ path: "x", mode });',
    'for (const state of ["open", "closed"]) await git_hub.list_issues({ state });',
    'const args = { path: "x", mode: "a" }; return fs.read_text_file(args);',
    'const args = {}; args.path = "x"; return fs.read_text_file(args);',
    'const args = { path: 1 }; args.path = "x"; return fs.read_text_file(args);',
    'const args = {}; Object.assign(args, { path: "x" }); return fs.read_text_file({ ...args, head: 1 });',
    'const args = { head: 1 }; const alias = args; alias["path"] = "x"; return fs.read_text_file(args);',
    'const args: Record<string, unknown> = { path: "x" }; return fs.read_text_file(args);',
    'const args: object = { path: "x" }; return fs.read_text_file(args);',
    'const key = "path" as string; return fs.read_text_file({ [key]: "x" });',
    'const args = [{ path: "x" }]; return fs.read_text_file(...args);',
    'let path = 0; path = "x"; return fs.list({ path });',
    'var path = 0; var path = "x"; return fs.list({ path });',
    'let path = 0; [path] = ["x"]; return fs.list({ path });',
    'const list = (path = 0) => fs.list({ path }); return list("x");',
    'const state = { page: "" }; state.page = 2; return git_hub.list_issues({ page: state.page });',
    "return fs.list({ path: await untyped() });",
    "return fs.read_text_file(await untyped());",
    "return git_hub.list_issues({ since: new Date(), cursor: undefined, page: null });",
    'return git_hub.label({ id: 1n, labels: new Set(["a"]), headers: new Map() });',
    'const changes = ["x"].map((name) => ({ op: "add", name })); return git_hub.label({ id: 1, changes });',
    'const changes = []; changes.push({ op: "add", name: "x" }); return git_hub.label({ id: 1, changes });',
    'const labels = ["a"] as const; return git_hub.label({ id: 1, labels });',
    'const shape = { kind: "circle", radius: 1 }; return draw({ shape });',
    'const value: string | number = JSON.parse("1"); return add({ a: value, b: true ? 1 : "x" });',
    'return git_hub.list_issues({ state: "OPEN".toLowerCase(), ...(true && { page: 1 }) });',
    'return fs.read_text_file({ path: "x", undeclared: 1 } as any);',
    `${ISSUES} for (const issue of issues) { issue.id = String(issue.id); await fs.list({ path: issue.id }); }`,
    `${ISSUES} const ids = issues.map((i) => i.id); ids.forEach((id, n) => { ids[n] = String(id); }); return git_hub.label({ id: 1, labels: ids });`,
    `${ISSUES} return fs.list({ path: issues.reduce((text, i) => text + i.title, 0) });`,
    'const same = (value = 0) => value; return fs.list({ path: same("a") });',
    'const o = { p: 0 }; o.p = "a"; return fs.list({ path: o.p || o.p });',
    'return fs.list({ path: { toJSON: () => "a" }, undeclared: undefined });',
    'enum State { Open = "open" } return git_hub.list_issues({ state: State.Open, get page() { return 1; } });',
    "let call = fs.list; call = git_hub.list_issues; return call({ page: 1 });",
    'for (const call of [fs.list, add]) await call({ path: "a" }).catch(() => {});',
    // Results.
    `${FILE} if (Array.isArray(file)) for (const line of file) console.log(line);`,
    `${FILE} for (const key in file) console.log({ ...file }, ...file.content);`,
    `${FILE} for (const line of file.lines ?? []) console.log(line);`,
    "let page = await git_hub.list_issues({}); page = page.issues; for (const issue of page) console.log(issue);",
    "for (const item of (await ping()).meta) console.log(item, ...(await untyped()));",
    `${ISSUES} for (const i of issues) for (const key of ["a", "b"]) i[key] = 1; return issues[0].a;`,
    `${ISSUES} for (const i of issues) Object.assign(i, JSON.parse(i.title)); return issues[0].a;`,
    "const r = await untyped(); for (const x of r.items) x.a.b(); return r[0] + r * 2 + JSON.parse(r).z;",
    'const r = await untyped(); if (typeof r === "object" && "a" in r) return r.b;',
    "return (await ping()).meta.anything.at.all;",
    `${DRAWN} return drawn.ok ? drawn.url : drawn.reason;`,
    `${DRAWN} const { url } = drawn; return [url, drawn.reason.length];`,
    `${FILE} if (file.error) throw new Error(file.error); return file.content ?? file.text;`,
    `${FILE} return typeof file === "string" ? file.trim() : Array.isArray(file.lines) ? file.lines[0] : file.size?.n;`,
    `${FILE} const { size = 0, warning } = file; return "id" in file ? file.id : warning || size;`,
    `${FILE} return (file as any).size + (file as { lines: number }).lines;`,
    `${FILE} const typed: { other: string } = file; return typed.other.length;`,
    `${FILE} let data = file.content; data = JSON.parse(data); return data.items;`,
    `${FILE} file.content = JSON.parse(file.content); return file.content.items;`,
    `${FILE} return JSON.parse(file.content).items;`,
    `${FILE} for (const key of Object.keys(file)) file[key].length;`,
    `${ISSUES} return issues.reduce((by, i) => { by[i.title] = (by[i.title] || 0) + 1; return by; }, {}).bug;`,
    `${ISSUES} return issues.reduce((sum, i) => ({ n: sum.n + i.id }), { n: 0 }).n;`,
    `${ISSUES} return issues.reduce((all, i) => all.concat(i.labels), []).map((label) => label.name);`,
    `${ISSUES} return issues.sort((a, b) => new Date(b.created) - new Date(a.created)).at(-1).title;`,
    `${ISSUES} for (const i of issues) i.score = 1; return issues.map((i) => i.score);`,
    `${ISSUES} for (const i of issues) Object.assign(i, { score: 1 }); return issues[0].score;`,
    `${ISSUES} issues[0] = { ...issues[0], score: 1 }; return issues[0].score;`,
    `${ISSUES} issues.push({ id: 1, note: "x" }); return issues.map((i) => i.note);`,
    `${ISSUES} issues.push(...(await git_hub.list_users())); return issues.map((i) => i.login);`,
    `${ISSUES} return issues.concat(await git_hub.list_pulls()).map((i) => i.merged);`,
    `${ISSUES} return [...issues, ...(await git_hub.list_pulls())].map((i) => i.merged);`,
    `${ISSUES} return [...issues, ...(await git_hub.list_users())].map((i) => i.login);`,
    `${ISSUES} return [...issues, { note: "x" }].map((i) => i.note);`,
    `${ISSUES} return Object.groupBy(issues, (i) => i.title).bug.length;`,
    'let r = await ping(); r = await fs.read_text_file({ path: "a" }); return r.content;',
    'const all = await Promise.allSettled([fs.list({ path: "a" })]); return all.map((r) => [r.value, r.reason]);',
    'const r = await fs.read_text_file({ path: "a" }).catch((e) => ({ failure: e.message })); return r.failure;',
    "let cursor = null; do { const page = await git_hub.list_issues({ cursor }); cursor = page.nextCursor; } while (cursor);",
  ])("%s", async (script) => {
    expect(await check(script)).toBeUndefined();
  });
});

describe("knows what the sandbox adds", () => {
  it.each([
    'const { value, content, status, headers } = await fs.read_text_file.full({ path: "a" }); return value.content;',
    'return (await tools.fs["read-text-file"].full({ path: "a" })).content[0].data + (await ping.full()).headers.etag;',
    "await add({ a: 1234567890123456789n, b: BigInt(1) }); await git_hub.label({ id: '1234567890123456789' });",
    'const page = await git_hub.list_issues({}); await fs.list({ path: page }); return page.split("\\n");',
    "await fs.list({ path: await git_hub.list_pulls() }); return JSON.parse(await git_hub.list_pulls());",
    "const { value } = await git_hub.list_issues.full({}); await fs.list({ path: value });",
    "try { await ping(); } catch (e) { return [e.effect, (e as Error).data.retryAfter]; }",
    "return (await recallValue(await keepValue([1]))).map(String);",
    'return [Buffer.from("a").toString("base64"), crypto.randomUUID()];',
  ])("%s", async (script) => {
    expect(await check(script)).toBeUndefined();
  });
});

describe("refuses", () => {
  it.each([
    ["await fs.list.full({ path: 1 });", "Wrong arguments for fs.list.full: args.path must be string"],
    ['return (await fs.read_text_file.full({ path: "a" })).value.text;', "has no field text. It has: content."],
    ["return (await ping.full()).result;", "It has: value, content, status, headers."],
    ["const page = await git_hub.list_issues({}); await fs.list({ path: page.issues });", "args.path must be string"],
    ["print(len([1]))", "This looks like Python"],
    ["await remove({});", "remove is not defined"],
    ["await list_issues({});", "Did you mean git_hub.list_issues?"],
    ["await fs.read_txt_file({});", "Did you mean fs.read_text_file?"],
    ["await ping(); process.exit(0);", "process is not defined"],
    ["ping().then(() => process.exit(0)).catch(() => {});", "process is not defined"],
    ["try { await ping(); } catch { await notify({}); }", "notify is not defined"],
    [
      "for (const issue of await git_hub.list_issues({})) issue.id;",
      "The result is an object, not an array. It has: issues, nextCursor.",
    ],
    [
      "const all = []; const page = await git_hub.list_issues({}); all.push(...page);",
      "page is an object, not an array.",
    ],
    ["const page = await git_hub.list_issues({}); return [...page];", "page is an object, not an array."],
    ["await gitlab.list_issues({});", "gitlab is not defined"],
    ["await fs.remove({});", "There is no tool fs.remove."],
    ["await tools.remove({});", "There is no tool tools.remove."],
    ['await tools.fs["re-move"]({});', "There is no tool tools.fs.re-move."],
    ['await tools["git-hub"].nope({});', "There is no tool"],
    ["const { remove } = fs;", "There is no tool fs.remove."],
    ['await add({ a: "1", b: 2 });', 'Wrong arguments for add: args.a must be number, but is "1".'],
    ["await add({ a: 1 });", "args.b is required."],
    ["await add();", "Wrong arguments for add: it takes { a: number; b: number; }."],
    ["await add(1, 2);", "args must be { a: number; b: number; }, but is 1."],
    ['await fs.list("a");', "args must be { path: string; }"],
    ['await fs.read_text_file({ path: "a", heda: 1 });', "args has no field heda. It has: path, mode, head."],
    ['await git_hub.list_issues({ stat: "open" });', "args has no field stat."],
    ['await tools.fs["read-text-file"]({ path: "a", mode: "c" });', 'args.mode must be "a" | "b", but is "c".'],
    ['let mode = "c"; await fs.read_text_file({ path: "a", mode });', 'args.mode must be "a" | "b"'],
    ["const args = { path: 1 }; await fs.list(args);", "args.path must be string"],
    ["const args = { a: 1 }; await add(args);", "args.b is required."],
    ["const { list } = fs; await list({ path: [] });", "args.path must be string"],
    ['await git_hub.label({ id: 1, labels: "bug" });', "args.labels must be string[]"],
    ['await git_hub.label({ id: 1, changes: [{ op: "put", name: "a" }] });', "args.changes[0].op must be"],
    ["await git_hub.label({ id: 1, headers: { a: 1 } });", "args.headers.a must be string"],
    ['await draw({ shape: { kind: "box", side: "1" } });', "args.shape.side must be number"],
    ["await add({ a: add({ a: 1, b: 2 }), b: 2 });", "args.a must be number, but is a promise; await it."],
    ["await add({ a: `${1}`, b: 2 });", "args.a must be number"],
    [`${FILE} await fs.list({ path: file });`, "args.path must be string, but is { content: string; }."],
    [`${ISSUES} await Promise.all(issues.map((i) => fs.list({ path: i.id })));`, "must be string, but is number."],
    [`${ISSUES} await git_hub.label({ id: 1, labels: issues[0].labels });`, "args.labels must be string[]"],
    [`${FILE} return file.text;`, "file has no field text. It has: content."],
    [`${FILE} return file["text"].length;`, "file has no field text."],
    [`${FILE} return { contents: file.contents };`, "file has no field contents."],
    [`${FILE} const { text } = file;`, "file has no field text."],
    [`${FILE} return file.content.text;`, "file.content has no field text. It is string."],
    [`${FILE} return file.split("\\n");`, "file has no field split."],
    [`${FILE} const o = {}; o.x = parseInt(1); JSON.parse(await untyped()); return file.text;`, "no field text."],
    [`${FILE} const seen = {}; seen[file.content] = 1; return file.text;`, "no field text."],
    ["await add({ a: JSON.stringify(1), b: 2 });", "args.a must be number, but is string."],
    [`${DRAWN} return drawn.link;`, "drawn has no field link. It has: ok, url, reason."],
    [`${ISSUES} return issues.map((i) => i.labels[0].color);`, "has no field color. It has: name."],
    [`${ISSUES} return issues.map(({ name }) => name);`, "has no field name."],
    [`${ISSUES} for (const i of issues) console.log(i.merged);`, "i has no field merged."],
    ['return (await fs.list({ path: "a" })).entries.length + (await fs.list({ path: "a" })).files;', "no field files"],
    ["const sum = await add({ a: 1, b: 2 }); return sum.result;", "sum has no field result. It is number."],
    ['return fs.read_text_file({ path: "a" }).content;', "It is a promise; await it."],
    ["let page; do { page = await git_hub.list_issues({}); } while (page.next_cursor);", "no field next_cursor."],
  ])("%s", async (script, message) => {
    expect((await check(script))?.message).toContain(message);
  });

  it.each(loadFixtures())("no tool of the fixture $name, by either of its names", async ({ tools }) => {
    const calls = assignIdentifiers(tools).flatMap(({ namespace, name }, index) => {
      const original = [tools[index].namespace, tools[index].name].filter(Boolean);
      return [
        namespace ? `${namespace}.${name}` : name,
        `tools${original.map((key) => JSON.stringify([key])).join("")}`,
      ];
    });
    expect(await checkerOf(tools)(calls.map((call) => `${call}(null as any);`).join("\n"))).toBeUndefined();
  });

  it("at the line and column as written, with the other problems after it", async () => {
    expect(await check('// 😀\r\n\n  await add({ a: "😀", b: 2 });\nawait fs.remove();')).toEqual({
      message: expect.stringMatching(/^Wrong arguments for add: .*\nAlso, on line 4: There is no tool fs\.remove\./),
      line: 3,
      column: 18,
    });
  });
});
