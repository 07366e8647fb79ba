// On real servers without output schemas, the type that is learned from one call must admit the later results.
// Needs Chromium and Postgres.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { compile } from "@toolshape/testing/compile";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { startPostgres } from "./postgres.ts";

const { folder: installed, load } = installOnDemand("learning", {
  "@modelcontextprotocol/server-postgres": "0.6.2",
  "@negokaz/excel-mcp-server": "0.12.0",
  "@playwright/mcp": "0.0.86",
  exceljs: "4.4.0",
});
const server = (bin: string, ...args: string[]) => ({
  command: process.execPath,
  args: [join(installed, "node_modules/.bin", bin), ...args],
  cwd: folder.path,
});

using folder = mkdtempDisposableSync(join(tmpdir(), "toolshape-learning-"));
using postgres = await startPostgres();
const site = await listenOnLoopback(({ url }, response) => {
  response
    .setHeader("content-type", "text/html")
    .end(`<title>Shop</title><h1>Page ${url?.length}</h1><button>Buy</button>`);
});
const chromium = execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim();
const connection = await connectMcpServers({
  mcpServers: {
    browser: server("playwright-mcp", "--headless", "--isolated", "--no-sandbox", "--executable-path", chromium),
    db: server("mcp-server-postgres", postgres.url),
    excel: server("excel-mcp-server"),
  },
});

const book = (name: string) => ({ fileAbsolutePath: join(folder.path, name) });
// The server opens workbooks, and cannot make one.
const { default: excel } = await load("exceljs");
for (const name of ["a.xlsx", "b.xlsx"]) {
  const workbook = new excel.Workbook();
  workbook.addWorksheet(name).addTable({ name: "Prices", ref: "A1", columns: [{ name: "Price" }], rows: [[3]] });
  await workbook.xlsx.writeFile(book(name).fileAbsolutePath);
}
const write = (name: string, sheetName: string, values: unknown[][]) => {
  return { ...book(name), sheetName, newSheet: true, range: `A1:B${values.length}`, values };
};

/** Each tool, what its declaration must say after the first call, and the arguments of its calls. */
const CASES: [tool: string, declared: RegExp, ...calls: object[]][] = [
  ["browser.browser_navigate", /Markdown.*Promise<string>/s, { url: site.url }, { url: `${site.url}/cart` }],
  ["browser.browser_snapshot", /Markdown.*Promise<string>/s, {}, {}],
  ["browser.browser_evaluate", /Promise<string>/, { function: "() => 1" }, { function: "() => ({ a: [] })" }],
  [
    "db.query",
    /Promise<{ \[key: string\]: any }\[\]>/,
    { sql: "SELECT * FROM pg_language" },
    { sql: "SELECT count(*) AS total, now() AS at, null AS nothing FROM pg_class" },
    { sql: "SELECT 1 WHERE false" },
  ],
  [
    "excel.excel_write_to_sheet",
    /HTML.*Promise<string>/s,
    write("a.xlsx", "One", [["a", 1]]),
    write("a.xlsx", "Two", [
      [1, 2],
      [3, 4],
    ]),
  ],
  [
    "excel.excel_read_sheet",
    /HTML.*Promise<string>/s,
    ...["One", "Two"].map((sheetName) => ({ ...book("a.xlsx"), sheetName })),
  ],
  ["excel.excel_describe_sheets", /sheets: .*usedRange: string/s, book("b.xlsx"), book("a.xlsx")],
];

try {
  assert.deepEqual(connection.diagnostics, []);
  const sandbox = createSandbox(connection.tools, { timeout: 120_000 });
  const call = async (tool: string, args: unknown): Promise<string> => {
    const { output, error } = await sandbox.run(`return ${tool}(${JSON.stringify(args)})`);
    assert.equal(error, undefined);
    return JSON.stringify(output);
  };
  for (const [tool, declared, first, ...later] of CASES) {
    await call(tool, first);
    const { declarations } = sandbox.search(`${tool} in full`);
    assert.match(declarations, declared);
    for (const args of later) {
      const use = `const later: Awaited<ReturnType<typeof ${tool}>> = ${await call(tool, args)};`;
      assert.deepEqual(compile({ "tools.d.ts": declarations, "use.ts": use }), [], `${declarations}\n${use}`);
    }
    console.log(`ok ${tool}`);
  }
} finally {
  await Promise.all([connection.close(), site.close()]);
}
