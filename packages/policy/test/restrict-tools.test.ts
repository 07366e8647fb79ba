import { expect, test } from "vitest";
import { assertStillAllowed, restrictTools } from "../src/index.ts";

const tools = ["read_file", "file_info", "file.stat", "write", "a,b"].map((name) => ({ name, namespace: "files" }));

test.each([
  [{ enabledTools: ["files.read_*", "write, nothing"] }, "read_file write"],
  [{ enabledTools: ["a,b"] }, "a,b"],
  // The entry's own name is no part of a pattern that does not spell it out.
  [{ enabledTools: ["file*"] }, "file_info file.stat"],
  [{ enabledTools: ["fi*.*"] }, "file.stat"],
  [{ disabledTools: ["*file*"] }, "write a,b"],
  [{ disabledTools: ["files.*"] }, ""],
  [{ enabledTools: ["READ_*", "readFile"] }, ""],
])("%j offers %j", (entry, expected) => {
  expect(restrictTools(tools, entry).map(({ name }) => name)).toEqual(expected.split(" ").filter(Boolean));
});

test.each([
  [
    { command: "files", disabledTool: ["write"] },
    "entry.disabledTool: is no key of an entry. Did you mean disabledTools?",
  ],
  [{ toolRules: [{ tools: "write", action: "denny" }] }, "Did you mean deny?"],
  [{ toolRules: [{ tools: "write", action: "allow", when: {} }] }, "when: is no key of a rule without conditions"],
  [{ enabledTools: "write" }, "must be a list"],
])("%j is refused", (entry, message) => {
  expect(() => restrictTools(tools, entry)).toThrow(message);
});

test("readOnlyTools marks tools before the rules look at them", () => {
  const entry = { readOnlyTools: ["read_*"], toolRules: [{ tools: "*", action: "ask-writes" }] };
  const [read, info] = restrictTools(tools, entry);
  expect([read.annotations, read.needsApproval]).toEqual([{ readOnlyHint: true }, undefined]);
  expect([info.annotations, info.needsApproval]).toEqual([undefined, true]);
  expect(() => assertStillAllowed("It", read, tools[0])).toThrow('It no longer marks "read_file" as read-only.');
});

test("a tool that is an instance of a class keeps its methods", () => {
  class Counter {
    name = "count";
    #count = 0;
    execute() {
      return ++this.#count;
    }
  }
  const [asked] = restrictTools([new Counter()], { toolRules: [{ tools: "count", action: "ask" }] });
  expect([asked.execute(), asked.needsApproval]).toEqual([1, true]);
});
