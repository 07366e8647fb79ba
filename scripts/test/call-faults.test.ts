// Random scripts call a recording server that fails at random points. What each run reports must be what happened.
import { createSandbox } from "@toolshape/sandbox";
import { CARRIERS, carry } from "@toolshape/testing/carriers";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";

const ANSWERS = {
  succeed: ({ successes }) => successes[0]("{}"),
  refuse: ({ refusals }) => refusals[0]("{}"),
  reject: ({ refusals }) => refusals.at(-1)("{}"),
  garble: ({ garble }) => garble(),
  die: ({ hangUp }) => hangUp(),
};
/** A call that was sent can also be cut off by another's fault, and is then `unknown`. */
const TRUE_STATUS = { succeed: "completed", refuse: "failed", reject: "failed", garble: "unknown", die: "unknown" };

const answer = fc.oneof({ weight: 2, arbitrary: fc.constant("succeed") }, fc.constantFrom(...Object.keys(ANSWERS)));
const step = fc.record({
  tool: fc.constantFrom("write", "write", "read", "invalid"),
  answer,
  onError: fc.constantFrom("throw", "ignore", "retry"),
});
/** Chains of steps, which run side by side. */
const script = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 });

function codeOf(chains, run) {
  const statement = ({ tool, answer, onError }, key) => {
    const body = { key, answer, ...(tool === "invalid" && { n: "x" }) };
    const call = `${tool === "read" ? tool : "write"}(${JSON.stringify({ body })})`;
    const handler = { ignore: "() => {}", retry: `(error) => error.effect === "unknown" && ${call}` }[onError];
    // Only a write is protected from being repeated.
    return `await ${call}${handler && tool !== "read" ? `.catch(${handler})` : ""};`;
  };
  const bodies = chains.map((steps, chain) => steps.map((step, index) => statement(step, `${run}.${chain}.${index}`)));
  return `await Promise.all([${bodies.map((body) => `(async () => { ${body.join(" ")} })()`)}]);`;
}

test.each(CARRIERS)("over %s, each run's record agrees with the server's", async (carrier) => {
  const arrived = [];
  const { tools, close } = await carry(carrier, (call) => {
    arrived.push(call.body.key);
    ANSWERS[call.body.answer](call);
  });
  onTestFinished(close);
  const sandbox = createSandbox(tools);

  const scripts = fc.sample(script, { seed: 12, numRuns: 20 });
  const runs = await Promise.all(scripts.map((chains, run) => sandbox.run(codeOf(chains, run))));
  const calls = runs.flatMap(({ toolCalls }) => toolCalls.map(({ args, status }) => ({ ...args.body, status })));
  const sent = calls.filter(({ status }) => !["skipped", "invalid"].includes(status));

  // So a call that is reported as never sent did not arrive, and no retry did.
  expect(arrived).toEqual([...new Set(arrived)]);
  expect(sent.map(({ key }) => key)).toEqual(expect.arrayContaining(arrived));
  for (const { key, answer, status } of sent.filter(({ status }) => status !== "unknown")) {
    expect([key, status, arrived.includes(key)]).toEqual([key, TRUE_STATUS[answer], true]);
  }
  const statuses = new Set(calls.map(({ status }) => status));
  expect(statuses).toEqual(new Set(["completed", "failed", "unknown", "skipped", "invalid"]));
});
