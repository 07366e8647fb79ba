import { createSandbox, summarizeRun } from "@toolshape/sandbox";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const run = (fields) => ({ success: true, output: null, logs: [], toolCalls: [], ...fields });
const call = (name, status, args = {}) => ({
  name,
  namespace: "fs",
  spelling: `fs.${name}`,
  args,
  status,
  durationMs: 1,
});
const range = (length) => Array.from({ length }, (_, index) => index);

describe("summarizeRun", () => {
  it("passes a small result on unchanged, and counts its calls", () => {
    const toolCalls = [call("read", "completed"), call("read", "failed"), call("read", "completed")];
    expect(summarizeRun(run({ output: { a: [1] }, logs: ["hi"], toolCalls }))).toStrictEqual({
      success: true,
      output: { a: [1] },
      logs: ["hi"],
      toolCallSummary: ["fs.read: 2 completed, 1 failed", "The tool refused or failed.", "call 2, failed: fs.read({})"],
    });
  });

  it("gives null for no output", () => {
    expect(summarizeRun(run({ output: undefined })).output).toBeNull();
  });

  it("lists calls whose arguments a tool's own check has turned into more than JSON", async () => {
    const entity = { id: 1 };
    entity.self = entity;
    const checked = [{ cents: 5n, tags: new Set(["a"]) }, { entity }];
    const validate = ({ n }) => ({ success: true, data: checked[n] });
    const sandbox = createSandbox([{ name: "pay", description: "", parameters: {}, validate, execute: () => 1 }]);
    const result = await sandbox.run("await pay({ n: 0 }); await pay({ n: 1 }); throw 1");
    expect(summarizeRun(result).toolCallSummary.slice(1)).toEqual([
      'call 1, completed: pay({"cents":"5","tags":["a"]})',
      'call 2, completed: pay({"n":1})',
    ]);
    expect(summarizeRun(JSON.parse(JSON.stringify(result)))).toEqual(summarizeRun(result));
  });

  it("says where a run failed, and which calls completed", () => {
    const summary = summarizeRun(
      run({
        success: false,
        error: { code: "runtime_error", message: "disk full", line: 3, column: 7 },
        toolCalls: [call("write", "completed", { path: "a" }), call("write", "failed", { path: "b" })],
      }),
    );
    expect(summary.error).toBe("runtime_error at line 3, column 7: disk full");
    expect(summary.toolCallSummary).toEqual([
      "fs.write: 1 completed, 1 failed",
      "The tool refused or failed.",
      'call 2, failed: fs.write({"path":"b"})',
      'call 1, completed: fs.write({"path":"a"})',
    ]);
  });

  it("keeps the counts and the last calls of a long failed run", () => {
    const toolCalls = range(10_000).map((id) => call("write", id < 9999 ? "completed" : "failed", { id }));
    const { toolCallSummary } = summarizeRun(run({ success: false, toolCalls }));
    expect(toolCallSummary[0]).toBe("fs.write: 9999 completed, 1 failed");
    expect(toolCallSummary[2]).toBe('call 10000, failed: fs.write({"id":9999})');
    expect(toolCallSummary.at(-1)).toBe('call 9999, completed: fs.write({"id":9998})');
    expect(toolCallSummary).toContain(`[… ${10_002 - (toolCallSummary.length - 1)} lines left out]`);
  });

  it("keeps the first items of a long array whole, and counts the rest", () => {
    const rows = range(5000).map((id) => ({ id, text: "x".repeat(300) }));
    const { output } = summarizeRun(run({ output: rows }));
    const kept = output.length - 1;
    expect(kept).toBeGreaterThan(70);
    expect(output).toEqual([...rows.slice(0, kept), `[… ${5000 - kept} items left out]`]);
  });

  it("keeps the small fields that follow a large one", () => {
    const { output } = summarizeRun(run({ output: { page: "x".repeat(1e6), total: 7 } }));
    const [, kept, missing] = /^(x+)\[… (\d+) characters left out\]$/.exec(output.page);
    expect(kept.length + Number(missing)).toBe(1e6);
    expect(output.total).toBe(7);
  });

  it("keeps the first and last logs, and leaves the output its room", () => {
    const { logs, output } = summarizeRun(run({ output: "answer", logs: range(9000).map((n) => `line ${n}`) }));
    expect([logs[0], logs[1], logs.at(-2), logs.at(-1)]).toEqual(["line 0", "line 1", "line 8998", "line 8999"]);
    expect(output).toBe("answer");
  });

  it("leaves out an image that does not fit, and keeps the text beside it", () => {
    const text = { type: "text", text: "a chart" };
    const image = { type: "image", mimeType: "image/png", data: "A".repeat(90_000) };
    const { output } = summarizeRun(run({ output: [image, text] }));
    expect(output).toEqual([{ ...image, data: "[… 90000 characters left out]" }, text]);
  });

  it("never splits a character", () => {
    for (const maxCharacters of [1000, 1001]) {
      expect(summarizeRun(run({ output: "😀".repeat(5000) }), { maxCharacters }).output.isWellFormed()).toBe(true);
    }
  });

  it("bounds nesting that JSON.stringify could not follow", () => {
    const output = JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`);
    expect(JSON.stringify(summarizeRun(run({ output })))).toContain("[array left out]");
  });

  it("treats __proto__ as a key like any other", () => {
    const { output } = summarizeRun(run({ output: JSON.parse(`{"__proto__":1,"page":"${"x".repeat(1e5)}"}`) }));
    expect(Object.keys(output)).toEqual(["__proto__", "page"]);
  });

  it("stays within maxCharacters, and says so whenever it changed the output", () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "binary-ascii", size: "large" }));
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(text, fc.double({ noNaN: true, noDefaultInfinity: true })),
        fc.array(tie("value")),
        fc.dictionary(text, tie("value")),
      ),
    }));
    const property = fc.property(value, fc.array(text), text, fc.nat(3000), (output, logs, message, extra) => {
      const toolCalls = logs.map((name) => call(name, "completed", output));
      const result = run({ success: false, output, logs, toolCalls, error: { code: "timeout", message } });
      const summary = summarizeRun(result, { maxCharacters: 1000 + extra });
      expect(JSON.stringify(summary).length).toBeLessThanOrEqual(1000 + extra);
      if (JSON.stringify(summary.output) !== JSON.stringify(output)) {
        expect(JSON.stringify(summary.output)).toContain("left out]");
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("refuses a bound too small to say anything", () => {
    expect(() => summarizeRun(run({}), { maxCharacters: 10 })).toThrow("maxCharacters must be at least 1000");
  });
});
