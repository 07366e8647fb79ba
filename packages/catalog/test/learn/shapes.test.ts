import { memoryStore } from "@toolshape/store";
import { compile } from "@toolshape/testing/compile";
import { generateToolTypes } from "@toolshape/ts-emitter";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createLearning } from "../../src/learn/learning.ts";

/** The declaration of a tool that has given these results, and all that was stored. */
async function learn(results, args = {}, name = "f") {
  const [store, written] = [memoryStore(), []];
  const { set } = store;
  store.set = (key, text, ttlMs) => set.call(store, key, written[written.push(text) - 1], ttlMs);
  const learner = createLearning(store, expect.unreachable)();
  const tool = { name, parameters: { type: "object", properties: {} } };
  for (const result of results) {
    learner.observe(tool, args, result);
    await learner.save();
  }
  const declaration = generateToolTypes([{ ...tool, outputSchema: learner.schemaOf(tool) }]);
  const type = /Promise<(.*)>;/s.exec(declaration)[1].replace(/\s+/g, " ");
  return { declaration, type, stored: written.join() };
}

describe("a learned type", () => {
  it.each([
    ["merges samples", [{ id: 1, tag: "a" }, { id: "b" }], "{ id: number | string; tag?: string; }"],
    ["merges items", [[], [{ a: 1 }, { a: null, b: true }]], "{ a: number | null; b?: boolean; }[]"],
    ["leaves open what was only null or empty", [{ next: null, rows: [] }], "{ next: any; rows: any[]; }"],
    ["keeps the fields beside a refusal", [{ id: 1 }, { error: "no" }], "{ id?: number; error?: string; }"],
    ["keeps technical names", [{ sha256: "a", ID: 1, _id: 2 }], "{ sha256: string; ID: number; _id: number; }"],
    ["has a date as the string that a script gets", [{ at: new Date(0) }], "{ at: string; }"],
  ])("%s", async (_, results, type) => {
    expect((await learn(results)).type).toBe(type);
  });

  it.each([
    ["addresses", [{ "ann@example.com": 1 }]],
    ["ids", [{ user_17: 1, U024BE7LH: 2, "PROJ-4": 3 }]],
    ["dates", [{ "2026-01-05": 1 }]],
    ["codes", [{ USD: 1, EUR: 2 }]],
    ["proper names with counts", [{ Paris: 1, Oslo: 2 }]],
    ["names of records that are alike", [{ ann: { age: 1 }, bob: { age: 2 }, eve: { age: 3 } }]],
    ["names that their records repeat", [{ ann: { login: "ann" } }]],
    ["names that were asked for", [{ ann: { age: 1 } }], { users: ["ann"] }],
  ])("has an index signature for keys that are %s, and stores none", async (_, results, args = {}) => {
    const { type, stored } = await learn(results, args);
    expect(type).toMatch(/^{ \[key: string\]: /);
    for (const key of Object.keys(results[0])) expect(stored).not.toContain(`"${key}"`);
  });

  it.each([
    ["| a | b |\n|---|---|\n| 1 | 2 |", "a Markdown table"],
    ['a,b\r\n1,"x, y"\r\n', "CSV"],
    ["<h2>Sheet</h2>\n<table></table>", "HTML"],
    ["### Page\n- button", "Markdown"],
    ["Well, one.\nThen, two.", "lines of text"],
    ["Done", "plain text"],
  ])("says what kind of text %j is", async (text, kind) => {
    const { declaration, type } = await learn([text]);
    expect(type).toBe("string");
    expect(declaration).toContain(`Observed in earlier calls, not guaranteed: ${kind}.`);
  });

  const rows = [{ id: 1, email: "a" }];
  it.each([
    [{ sql: "SELECT * FROM users" }, [rows], "{ [key: string]: any }[]"],
    [{ query: "select * from users" }, [{ rows, count: 1 }], "{ rows: { [key: string]: any }[]; count: number; }"],
    [{ sql: "SELECT count(*) AS n FROM users" }, [{ n: 1 }], "{ [key: string]: any }"],
    [{ function: "() => ({ a: [1] })" }, [{ a: [1] }], "any"],
    [{ fields: "id,email" }, [rows], "{ [key: string]: any }[]"],
    [{ table: "any" }, [rows, [{ sku: "a", price: 1 }]], "{ [key: string]: any }[]"],
  ])("is not the last answer where the shape follows %j", async (args, results, type) => {
    const learned = await learn(results, args);
    expect(learned.type).toBe(type);
  });

  it("keeps the fields of a search whose words happen to name one", async () => {
    expect((await learn([rows], { query: "email from Ann", sort: "id" })).type).toBe(
      "{ id: number; email: string; }[]",
    );
  });

  it("is bounded, and admits what it did not read", async () => {
    const wide = (depth) => (depth ? { left: wide(depth - 1), right: wide(depth - 1), n: 1 } : 1);
    expect((await learn([wide(14)])).stored.length).toBeLessThan(6200);

    let reads = 0;
    const row = Object.defineProperty({}, "id", { enumerable: true, get: () => ++reads });
    expect((await learn([Array(1e6).fill(row)])).type).toBe("{ id: number; }[] | any[]");
    expect(reads).toBeLessThan(50_000);
  });

  it("survives a cycle and a getter that throws", async () => {
    const loop = { name: "a" };
    loop.self = loop;
    const trap = Object.defineProperty({}, "a", { enumerable: true, get: expect.unreachable });
    expect((await learn([trap, loop])).declaration).toContain("self");
  });

  it("admits every sample, and no value or data key is stored", async () => {
    const secret = fc.nat(999).map((n) => `secret${n}`);
    const key = fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom("id", "name", "items", "error", "constructor", "__proto__", "length") },
      secret.map((name) => `${name}@example.com`),
      secret,
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(secret, fc.constantFrom(null, true, 31337, 4.31337)),
        fc.array(tie("value"), { maxLength: 4 }),
        fc.dictionary(key, tie("value"), { maxKeys: 4 }),
      ),
    }));
    const args = fc.constantFrom({}, { sql: "select 1" }, { fields: ["id", "name"] });
    const cases = fc.sample(fc.tuple(fc.array(value, { minLength: 1, maxLength: 4 }), args), { seed: 1, numRuns: 300 });
    const files = {};
    for (const [index, [results, args]] of cases.entries()) {
      const { declaration, stored } = await learn(results, args);
      expect(stored).not.toMatch(/secret|31337/);
      const samples = results.map((result) => JSON.stringify(result));
      files[`${index}.ts`] = `${declaration}\nexport const samples: Awaited<ReturnType<typeof f>>[] = [${samples}];`;
    }
    expect(compile(files).map(({ file, message }) => `${message}\n${files[file]}`)).toEqual([]);
  });
});
