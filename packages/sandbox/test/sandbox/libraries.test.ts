import { createHash, createHmac } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { createSandbox } from "@toolshape/sandbox";
import { describe, expect, test } from "vitest";
import { findModule } from "../../src/runtime/wire/modules.ts";
import { echo, run, tool } from "./support.ts";

describe.each(["isolated-vm", "quickjs"] as const)("on %s", (engine) => {
  /** Runs a script that has the value as `input`. */
  async function outputOf(code: string, input: unknown = null) {
    const { output, error } = await run(`const input = await read(); ${code}`, [tool("read", () => input)], { engine });
    if (error) throw new Error(JSON.stringify(error));
    return output;
  }

  test.each([
    'import Papa from "papaparse"; return Papa.parse("a,b").data',
    'import * as Papa from "papaparse"\nPapa.parse("a,b").data',
    'import {\n  parse as csv,\n  type ParseConfig,\n  ParseResult,\n} from "papaparse";\nconst rows: ParseResult = csv("a,b"); return rows.data',
    'import Papa, { unparse } from "papaparse"; export default () => Papa.parse(unparse([["a", "b"]])).data',
    'import Papa = require("papaparse"); return Papa.parse("a,b").data',
    'const { parse } = require("papaparse"); return parse("a,b").data',
    'const Papa = (await import("papaparse")).default; return Papa.parse("a,b").data',
    'import("papaparse").then((Papa) => Papa.parse("a,b").data)',
  ])("imports with %j", async (code) => {
    expect(await run(code, [], { engine })).toMatchObject({ output: [["a", "b"]] });
  });

  test.each(["papaparse", "yaml", "fflate", "node:crypto", "zlib", "buffer"])("%s has what is listed", async (name) => {
    const present = await outputOf(
      "return Object.entries(require(input)).filter(([, x]) => x).map(([key]) => key)",
      name,
    );
    expect(present).toEqual(findModule(name)?.members);
  });

  test("reads and writes CSV as a spreadsheet saves it", async () => {
    const csv = '\uFEFFzip;name;note\r\n00501;"Müller; Sohn";"said ""no""\r\nthen left"\r\n\r\n02134;Åse 🌍;\r\n';
    const rows = [
      { zip: "00501", name: "Müller; Sohn", note: 'said "no"\r\nthen left' },
      { zip: "02134", name: "Åse 🌍", note: "" },
    ];
    const code = `import Papa from "papaparse";
      const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
      return [rowsOf(input), rowsOf(Papa.unparse(rowsOf(input)))]`;
    expect(await outputOf(code, csv)).toEqual([rows, rows]);
  });

  test("edits YAML without losing its comments, and says where it is broken", async () => {
    const text = "# keep\r\nbase: &base\r\n  country: no # Norway\r\njob:\r\n  <<: *base\r\n  run: |\r\n    a: b\r\n";
    const code = `import YAML from "yaml";
      const document = YAML.parseDocument(input);
      document.setIn(["job", "tries"], 3);
      try { YAML.parse("a: 1\\na: 2") } catch (error) { return [YAML.parse(input, { merge: true }).job, String(document), error.message] }`;
    expect(await outputOf(code, text)).toEqual([
      { country: "no", run: "a: b\n" },
      "# keep\nbase: &base\n  country: no # Norway\njob:\n  <<: *base\n  run: |\n    a: b\n  tries: 3\n",
      expect.stringContaining("must be unique at line 2"),
    ]);
  });

  test("takes a tool's parsed or wrapped text as that text, and refuses any other object", async () => {
    const answering = (name: string, result: unknown, attached: object) =>
      tool(name, (_, { attach }) => {
        attach?.(attached);
        return result;
      });
    const tools = [
      answering("json", { a: [{ b: 1 }] }, { text: '{ "a": [{ "b": 1 }] }' }),
      answering("wrapped", { content: "x,y" }, { content: [{ type: "text", text: "x,y" }] }),
    ];
    const code = `import YAML from "yaml"; import Papa from "papaparse"; import { hash } from "crypto";
      const value = await json();
      console.log([YAML.parse(value), YAML.stringify(value), Papa.unparse(value.a), Papa.parse(await wrapped()).data, hash("md5", value)]);
      Papa.parse({ text: "x,y", size: 3 })`;
    const { logs, error } = await run(code, tools, { engine });
    const md5 = createHash("md5").update('{ "a": [{ "b": 1 }] }').digest("hex");
    expect(JSON.parse(logs[0] as string)).toEqual([{ a: [{ b: 1 }] }, "a:\n  - b: 1\n", "b\r\n1", [["x", "y"]], md5]);
    expect(error?.message).toContain("must be a string, but is an object { text, size }");
  });

  test("keeps the digits of YAML's long integers", async () => {
    const text = "id: 9123456789012345671 # ours\nmask: 0xffffffffffffffff\nreplicas: 2\n";
    const code = `const YAML = require("yaml"), document = YAML.parseDocument(input);
      document.set("replicas", YAML.parse(input).replicas + 0.5);
      return [String(document), YAML.parse(input, (key, value) => value).id + "", YAML.parse("1", { intAsBigInt: true }) === 1n]`;
    expect(await outputOf(code, text)).toEqual([text.replace(": 2", ": 2.5"), "9123456789012345671", true]);
  });

  test("zips bytes in any form, and refuses a text at any depth", async () => {
    const code = `const { zipSync, unzipSync } = require("fflate"), { buffer } = new Uint8Array([1, 2]);
      return unzipSync(zipSync({ a: buffer, in: { b: [[3], { level: 0 }] } }).slice().buffer)`;
    expect(await outputOf(code)).toEqual({ a: [1, 2], "in/": [], "in/b": [3] });
    await expect(outputOf('require("fflate").zipSync({ in: { a: "text" } })')).rejects.toThrow("strToU8");
  });

  test("a hash can be copied, but not used again", async () => {
    const start = 'const hash = require("crypto").createHash("md5").update("é");';
    const both = createHash("md5").update("éb").digest("hex");
    expect(await outputOf(`${start} return hash.copy().update("b").digest("hex")`)).toBe(both);
    await expect(outputOf(`${start} hash.digest(); hash.update("b")`)).rejects.toThrow("Digest already called");
  });

  test("gives a page's text and forms as they are shown", async () => {
    const html = `<table><tr><th>Qty<th>Price<th>Tax<tr>\n <td> 1 </td> <td></td> <td>2<b>0</b></td>\n</table>
      <script>code</script><p>a<br>b</p>c<select><option>x<option selected> y </select><input checked>`;
    const code = `const page = new DOMParser().parseFromString(input, "text/html"), one = (name) => page.querySelector(name);
      const cell = one("b").parentElement;
      return [page.body.innerText, cell.cellIndex, cell.parentElement.rowIndex, one("select").value, one("input").checked,
        cell.firstChild.nodeType === Node.TEXT_NODE]`;
    expect(await outputOf(code, html)).toEqual(["Qty\tPrice\tTax\n1\t\t20\na\nb\nc\nx\ny", 2, 1, "y", true, true]);
  });

  test("finds an attribute by its namespace", async () => {
    const code = `const sheet = new DOMParser().parseFromString(input, "text/xml").querySelector("sheet");
      return ["urn:r", null, "urn:other"].map((uri) => sheet.getAttributeNS(uri, "id"))`;
    expect(await outputOf(code, '<book xmlns:r="urn:r"><sheet id="1" r:id="rId7"/></book>')).toEqual([
      "rId7",
      "1",
      null,
    ]);
  });

  test("names the import that a script has forgotten", async () => {
    await expect(outputOf('Papa.parse("a")')).rejects.toThrow(/import Papa from ..papaparse/);
  });

  test("zips and unzips", async () => {
    const code = `import { zipSync, unzipSync, strToU8, strFromU8 } from "fflate";
      const zip = zipSync({ "données/é.txt": strToU8(input), empty: new Uint8Array() });
      return Object.entries(unzipSync(Buffer.from(Buffer.from(zip).toString("base64"), "base64"))).map(([name, data]) => [name, strFromU8(data)])`;
    expect(await outputOf(code, "naïve 🌍")).toEqual([
      ["données/é.txt", "naïve 🌍"],
      ["empty", ""],
    ]);
    await expect(outputOf('require("fflate").gzipSync(input)', "text")).rejects.toThrow("gzipSync takes bytes");
  });

  test("compresses as Node does, reads joined archives, and notices a damaged one", async () => {
    const long = "é\0".repeat(100_000);
    const joined = Buffer.concat([gzipSync(long), gzipSync("end")]).toString("base64");
    const code = `import zlib from "node:zlib";
      const bytes = Buffer.from(input, "base64");
      const text = zlib.gunzipSync(bytes).toString();
      bytes[bytes.length - 6] ^= 1;
      try { zlib.gunzipSync(bytes) } catch (error) { return [zlib.gzipSync(text, { level: zlib.constants.Z_BEST_COMPRESSION }).toString("base64"), error.message] }`;
    const [again, message] = (await outputOf(code, joined)) as [string, string];
    expect(String(gunzipSync(Buffer.from(again, "base64")))).toBe(`${long}end`);
    expect(message).toBe("incorrect data check");
  });

  test("zlib refuses an option that it would ignore", async () => {
    const code = `return require("zlib").deflateSync("text", { dictionary: Buffer.from("text") })`;
    await expect(outputOf(code)).rejects.toThrow(/has no option .*dictionary/);
  });

  test("an archive cannot unpack past the script's memory", async () => {
    const bomb = gzipSync(Buffer.alloc(40 * 2 ** 20)).toString("base64");
    const code = `require("zlib").gunzipSync(Buffer.from("${bomb}", "base64")).length`;
    const { error } = await run(code, [], { engine, memoryLimitMb: 32 });
    expect(error?.message).toContain("larger than");
  });

  test("hashes as Node does", async () => {
    const code = `import { createHash, createHmac, randomInt } from "node:crypto";
      const web = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(input));
      return [createHash("sha256").update("caf").update("c3a9", "hex").digest("hex"), Buffer.from(web).toString("hex"),
        createHmac("sha1", "kéy").update(Buffer.from(input)).digest("base64"), randomInt(5, 6)]`;
    const sha256 = createHash("sha256").update("café").digest("hex");
    const hmac = createHmac("sha1", "kéy").update("café").digest("base64");
    expect(await outputOf(code, "café")).toEqual([sha256, sha256, hmac, 5]);
  });

  test("reads broken HTML as a browser does, and runs none of it", async () => {
    const html = `<title>Q&amp;A</title><script>globalThis.ran = "<td>"</script><P CLASS=note>Caf&eacute;<p>two
      <TABLE id=t><tr><th>Item<th>Price<tr data-sku=007><td><a href="/a?x=1&amp;y=2">Tea</a><td colspan=2>1&nbsp;€<table><tr><td>inner</table></table>`;
    const code = `const doc = new DOMParser().parseFromString(input, "text/html");
      const rows = [...doc.getElementById("t").rows];
      return [doc.title, doc.body.querySelector("p.note").textContent, doc.querySelectorAll("#t > tbody > tr").length,
        rows.map((row) => [...row.cells].map((cell) => cell.firstChild.textContent)), rows[1].dataset.sku, rows[1].cells[1].colSpan,
        doc.querySelector("td:first-child a[href^='/a']").getAttribute("href"), typeof ran]`;
    expect(await outputOf(code, html)).toEqual([
      "Q&A",
      "Café",
      2,
      [
        ["Item", "Price"],
        ["Tea", "1\u00a0€"],
      ],
      "007",
      2,
      "/a?x=1&y=2",
      "undefined",
    ]);
  });

  test("reads XML exactly, and refuses it if it is cut off", async () => {
    const xml = `\uFEFF\r\n<?xml version="1.0"?><rss xmlns:dc="urn:dc"><item Id="a&amp;b"><link>007</link><pubDate/>
      <dc:creator><![CDATA[<b>Å</b>]]> &#233;&lt;</dc:creator></item></rss>`;
    const code = `const doc = new DOMParser().parseFromString(input, "application/xml");
      const item = doc.querySelector("rss > item");
      return [item.getAttribute("Id"), item.querySelector("link").textContent, item.querySelector("pubDate").tagName,
        item.getElementsByTagName("dc:creator")[0].textContent, item.querySelector("creator")?.localName,
        doc.getElementsByTagNameNS("urn:dc", "creator").length, new XMLSerializer().serializeToString(item).includes("</dc:creator>")]`;
    expect(await outputOf(code, xml)).toEqual(["a&b", "007", "pubDate", "<b>Å</b> é<", "creator", 1, true]);
    await expect(outputOf(code, xml.slice(0, -10))).rejects.toThrow("not well-formed");
  });

  test("replays the same after a pause", async () => {
    const sandbox = createSandbox([{ ...echo, needsApproval: true }], { engine, pause: true });
    const { paused } = await sandbox.run(`import { randomBytes } from "crypto"; import { zipSync } from "fflate";
      return echo({ zip: Buffer.from(zipSync({ a: randomBytes(8) })).toString("hex") })`);
    expect((await sandbox.resume(paused?.id as string, true)).output).toEqual(paused?.calls[0]?.args);
  });
});

test.each([
  ['const yaml = require("js-yaml")', 'There is no module "js-yaml". A script has'],
  ['await import("node:fs")', "papaparse, yaml, fflate, node:crypto and node:zlib"],
  ['import YAML from "yaml"; YAML.load("a")', "yaml has no load here. It has: parse, stringify"],
  ['import { createSign } from "crypto"; createSign("x")', "node:crypto has no createSign here. It has: createHash"],
  ['const { zip } = require("fflate"); zip({}, () => {})', "It has: zipSync"],
  ["await crypto.subtle.encrypt()", "crypto.subtle has no encrypt here. It has: digest."],
  ['crypto.createHash("md5")', 'Import it from "node:crypto".'],
])("refuses %j before the first call", async (code, message) => {
  expect(await run(`await echo({});\n${code}`)).toMatchObject({
    error: { code: "import_not_supported", line: 2, message: expect.stringContaining(message) },
    toolCalls: [],
  });
});

test.each([
  'try { require("fs") } catch { return 1 }',
  'const yaml = require("yaml"); return yaml.load ? yaml.load("1") : yaml.parse("1")',
  "return [{ price: () => 1 }].map((crypto) => crypto.price())[0]",
  'const require = () => 1; return require("fs")',
])("lets %j run", async (code) => expect((await run(code)).output).toBe(1));

test("the type check knows the libraries", async () => {
  const code = `import Papa from "papaparse"; const { parse } = await import("yaml");
    await attachFile({ name: "a.txt", data: new DOMParser().parseFromString("<p>x", "text/html").body.textContent });
    return echo({ value: [Papa.parse("a").data, parse("b"), require("zlib").gzipSync("").length > 0] })`;
  expect(await run(code, [echo], { typeCheck: true })).toMatchObject({ output: { value: [[["a"]], "b", true] } });
});
