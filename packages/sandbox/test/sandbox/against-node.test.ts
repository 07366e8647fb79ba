// Random async scripts run in the sandbox and in plain Node. Whatever Node calls or reports, the run must too.
import { execFileSync } from "node:child_process";
import { createSandbox } from "@toolshape/sandbox";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tool } from "./support.ts";

const PRELUDE = `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let made = 0;
class Own extends Promise {}
const fail = (label) => { throw new Error(label) };
const allocate = () => { let kept; for (let n = 0; n < 4e5; n++) kept = [{ n }, kept?.[0]] };`;

/**
 * Each `#` becomes a label of its own. No script branches on a race's winner, so its calls do not depend on timing.
 * Nor are two of them equal, which after a lost race would be refused.
 */
const LEAVES = [
  "save({ label: '#', nth: ++made })",
  "save({ label: '#', nth: ++made, fails: true })",
  "sleep(0)",
  "sleep(3)",
  "Promise.reject(new Error('#'))",
  "new Promise(() => fail('#'))",
  "new Promise((_, reject) => setTimeout(() => reject(new Error('#')), 2))",
  "(async ({ missing } = fail('#')) => {})()",
  "(async function* () { fail('#') })().next()",
  "eval('(async () => fail(`#`))()')",
  "Function('fail', 'return (async () => fail(`#`))()')(fail)",
  "Own.reject(new Error('#'))",
  "new Own((resolve) => setTimeout(resolve, 1))",
  "Array.fromAsync([1], () => fail('#'))",
  "((made) => (made.reject(new Error('#')), made.promise))(Promise.withResolvers())",
];
const WRAPPERS = [
  (a, body) => `(async () => { ${body} return ${a} })()`,
  (_, body) => `(async function () { ${body} })()`,
  (_, body) => `({ async method() { ${body} } }).method()`,
  (_, body) => `(class { static async ["work"](n = 1) { ${body} } }).work()`,
  (a, body) => `${a}.then(async () => { ${body} })`,
  (a) => `${a}.then(() => fail('#'))`,
  (a) => `${a}.catch(() => {})`,
  (a) => `${a}.finally(() => allocate())`,
  (a) => `Promise.resolve(${a})`,
  (a, _, b) => `Promise.allSettled([${a}, ${b}])`,
  (a, _, b) => `Promise.all([${a}, ${b}.catch(() => {})])`,
  (a, _, b) => `Promise.race([${a}, ${b}]).catch(() => {})`,
];
const STATEMENTS = [
  (promise) => `${promise};`,
  (promise) => `${promise}; allocate();`,
  (promise) => `await ${promise};`,
  (promise) => `try { await ${promise} } catch {}`,
  (promise) => `{ const held = ${promise}; await sleep(4); await held.catch(() => {}) }`,
  (promise) => `[1, 2].forEach(async (n) => { await sleep(n); await ${promise} });`,
  (promise) => `setTimeout(() => ${promise}, 5);`,
  () => "setTimeout(() => fail('#'), 1);",
  () => "queueMicrotask(() => fail('#'));",
];

const { body } = fc.letrec((tie) => ({
  promise: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...LEAVES),
    fc
      .tuple(fc.constantFrom(...WRAPPERS), tie("promise"), tie("body"), tie("promise"))
      .map(([wrap, ...parts]) => wrap(...parts)),
  ),
  body: fc
    .array(fc.tuple(fc.constantFrom(...STATEMENTS), tie("promise")), { minLength: 1, maxLength: 2 })
    .map((parts) => parts.map(([statement, promise]) => statement(promise)).join("\n")),
}));

/** Runs each script until Node has nothing left to do. A rejection that is handled late is taken back. */
const IN_NODE = `const scripts = JSON.parse(fs.readFileSync(0, "utf8")), seen = [];
let calls, errors;
globalThis.save = async ({ label, fails }) => {
  calls.push(label);
  await new Promise(setImmediate);
  if (fails) throw new Error(label);
};
process.on("unhandledRejection", (error, promise) => errors.set(promise, error.message));
process.on("rejectionHandled", (promise) => errors.delete(promise));
process.on("uncaughtException", (error) => errors.set(error, error.message));
process.on("beforeExit", () => {
  if (calls) seen.push({ calls, errors: [...errors.values()] });
  if (seen.length === scripts.length) return void fs.writeSync(1, JSON.stringify(seen));
  [calls, errors] = [[], new Map()];
  setImmediate((async () => {}).constructor(scripts[seen.length]));
});`;

test("the sandbox makes the calls that Node makes, and reports the errors that it reports", async () => {
  const bodies = fc.sample(fc.tuple(body, body), { seed: 25, numRuns: Number(process.env.SCRIPTS ?? 120) });
  const scripts = bodies.map((parts) => {
    let count = 0;
    return `${PRELUDE}\n${parts.join("\n").replaceAll("#", () => `label${++count}.`)}\nreturn 1`;
  });
  const expected = JSON.parse(execFileSync(process.execPath, ["-e", IN_NODE], { input: JSON.stringify(scripts) }));

  let calls: string[];
  const execute = ({ label, fails }) => {
    calls.push(label);
    if (fails) throw new Error(label);
  };
  const sandbox = createSandbox([tool("save", execute)]);
  const distinct = (labels) => [...new Set(labels)].sort();
  for (const [index, script] of scripts.entries()) {
    calls = [];
    const { error } = await sandbox.run(script);
    const { calls: made, errors } = expected[index];
    expect(calls.sort(), script).toEqual(made.sort());
    // Past twenty, further errors are only counted.
    if (distinct(errors).length > 20) expect(error.message, script).toContain("more unhandled");
    else expect(distinct(error?.message.match(/label\d+\./g)), script).toEqual(distinct(errors));
  }
  expect(expected.filter(({ errors }) => errors.length === 0).length).toBeGreaterThan(5);
}, 300_000);
