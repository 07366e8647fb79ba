import { createSandbox, summarizeRun } from "@toolshape/sandbox";
import { describe, expect, test } from "vitest";
import { echo, run, tool } from "../sandbox/support.ts";

const READS = { annotations: { readOnlyHint: true } };

describe("a result which says that there is more", () => {
  const rows = [1, 2];
  const signOf = async (code: string, result: object) => {
    const query = tool("query", ({ offset, sql }) => (offset || /offset|small/i.test(sql) ? { rows } : result), READS);
    const { partialResults, error } = await run(code, [query, echo]);
    return error ?? partialResults?.[0]?.sign;
  };

  test.each([
    [{ rows, truncated: true }, "truncated: true"],
    [{ rows, has_more: true, next_cursor: "c" }, "has_more: true"],
    [{ rows, IsTruncated: true }, "IsTruncated: true"],
    [{ rows, isLast: false }, "isLast: false"],
    [{ rows, nextPageToken: "c" }, "a value in nextPageToken"],
    [{ rows, "@odata.nextLink": "/2" }, "a value in @odata.nextLink"],
    [{ rows, links: { next: "/2" } }, "a value in links.next"],
    [{ rows, response_metadata: { next_cursor: "c" } }, "a value in response_metadata.next_cursor"],
    [{ rows, repo: { pageInfo: { hasNextPage: true } } }, "repo.pageInfo.hasNextPage: true"],
    [{ rows, total: 900 }, "total: 900, with 2 listed"],
    [{ rows, meta: { totalCount: 3 } }, "meta.totalCount: 3, with 2 listed"],
    [{ total_count: 3, rows, has_more: true }, "has_more: true"],
    [{ rows, total: 2 }, undefined],
    [{ rows, total: 900, has_more: false }, undefined],
    [{ rows, total: 900, currency: "EUR" }, undefined],
    [{ rows, truncated: false, next_cursor: "" }, undefined],
    [{ rows, has_more: false, cursor: "c" }, undefined],
    [{ rows, last_page: 7, next: null }, undefined],
    [{ rows: [{ truncated: true }], task: { next: "review" } }, undefined],
  ])("%j", async (result, sign) => expect(await signOf("(await query({})).rows.length", result)).toBe(sign));

  test.each([
    ["const { rows, truncated } = await query({}); return rows", false],
    ["return query({})", false],
    ["console.log(await query({}))", false],
    ["await query({ limit: 2 }); return (await query({ limit: 2, offset: 2 })).rows", false],
    ['await query({ sql: "select 1 LIMIT 2" }); await query({ sql: "select 1 LIMIT 2 OFFSET 2" })', false],
    ['await query({}); await query({ offset: 1, ending_before: "c" })', false],
    ['await query({ sql: "/rows?a=1" }); await query({ sql: "/rows?a=1&offset=2" })', false],
    ['await query({ sql: "large" }); await query({ sql: "small limit 5" }); return 1', true],
    ["(await query({ id: 1 })).truncated; (await query({ id: 2 })).rows", true],
    ['await query({ page_size: 2 }); await query({ pageToken: "c" }).then((last) => last.truncated)', false],
    ['await query({ page_id: "a" }); (await query({ page_id: "b" })).truncated', true],
    ["await keepValue(await query({}))", true],
    ["const copy = { ...(await query({})) }; return copy.rows", true],
    ["const { rows, ...rest } = await query({}); return [rows, rest.truncated]", false],
  ])("%s", async (code, isWarned) => {
    expect(await signOf(code, { rows, truncated: true })).toBe(isWarned ? "truncated: true" : undefined);
  });

  test("but not by a total alone, once the script has got further pages", async () => {
    const code = "await query({}); return (await query({ page: 2 })).rows";
    expect(await signOf(code, { rows, total: 4 })).toBeUndefined();
    expect(await signOf(code.replace("page: 2", ""), { rows, total: 4 })).toBe("total: 4, with 2 listed");
  });

  test.each([
    ["JSON.parse(await text()).rows", true],
    ["JSON.parse((await wrapped()).result).rows", true],
    ["JSON.parse((await wrapped()).result).truncated", false],
    ["const result = await text(); result.truncated; JSON.parse(result).rows", false],
  ])("in a text that the script parses: %s", async (code, isWarned) => {
    const json = JSON.stringify({ rows, truncated: true }, null, 1);
    const text = tool("text", (_, { attach }) => attach?.({ text: json }) ?? JSON.parse(json));
    const { partialResults = [] } = await run(code, [text, tool("wrapped", () => ({ result: json }))]);
    expect(partialResults).toHaveLength(isWarned ? 1 : 0);
  });

  test("is named first in the summary, also if it came as text and before a pause", async () => {
    const query = tool("query", (_, { attach }) => {
      attach?.({ text: '{"rows":[1,2],"truncated":true}' });
      return { rows, truncated: true };
    });
    const sandbox = createSandbox([query, { ...echo, needsApproval: true }], { pause: true });
    const { paused } = await sandbox.run("const { rows } = await query(); await echo({}); return rows.length");
    const { notes } = summarizeRun(await sandbox.resume(paused?.id as string, true));
    expect(notes?.[0]).toMatch(/^The output may be incomplete: query said that there is more \(truncated: true\)/);
  });
});

test("a caller is shown once what an untyped tool gives", async () => {
  const sandbox = createSandbox([
    tool("products", () => "# Products\n- Tea"),
    tool("orders", () => ({ items: [{ id: 1 }] })),
    tool("typed", () => 1, { outputSchema: { type: "number" } }),
  ]);
  const code = "await typed(); await orders(); return [...(await products())].filter((each) => each.name)";
  const notesOf = async (sub: string) =>
    summarizeRun(await sandbox.run(code, { auth: { token: sub, clientId: "app", scopes: [], extra: { sub } } })).notes;
  const first = [
    "orders returned an object: { items: { id: number; }[]; }",
    'products returned a string: "# Products\\n- Tea"',
  ];
  expect([await notesOf("ann"), await notesOf("ann"), await notesOf("bob")]).toEqual([first, undefined, first]);
});

describe("characters that could not be decoded", () => {
  const read = tool("read", () => String(Buffer.from("café", "latin1")), READS);
  const tools = [read, echo, { ...echo, ...READS, name: "search" }];

  test("are named, and not written back", async () => {
    const result = await run("await echo({ files: [{ text: (await read()).toUpperCase() }] })", tools);
    expect(result.toolCalls[1]).toMatchObject({ status: "invalid", error: expect.stringContaining("allowLossyText") });
    expect(summarizeRun(result).notes).toContainEqual(expect.stringContaining("read: Its result has U+FFFD"));
  });

  test.each([
    ["echo({ text: await read() }, { allowLossyText: true })", true],
    ["search({ text: await read() })", true],
    ['echo({ text: (await read()).replace("\\uFFFD", "é") })', true],
    ['echo({ text: "\\uFFFD" })', true],
    ['echo({ text: await read(), isBroken: (await read()).includes("\\uFFFD") })', false],
    ["echo({ text: Buffer.from([233]).toString() })", false],
  ])("%s", async (code, success) => expect(await run(code, tools)).toMatchObject({ success }));
});
