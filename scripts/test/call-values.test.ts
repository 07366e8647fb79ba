// Generated JSON goes from a server through a script back to the server, on each transport.
import { createSandbox } from "@toolshape/sandbox";
import { CARRIERS, carry } from "@toolshape/testing/carriers";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";

const long = fc.bigInt({ min: 2n ** 53n, max: 10n ** 40n }).chain((n) => fc.constantFrom(n, -n));
const pieces = ['"', "\\", "\n", "\u2028", "\0", " ", "\ud800", "\udfff", "😀", "é", ":", "12345678901234567890"];
const text = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((chosen) => chosen.join(""));
const key = fc.oneof(text, fc.constantFrom("__proto__", "constructor", "toJSON", "then", "toString", "0", "length"));
const fraction = fc.double({ noNaN: true, noDefaultInfinity: true }).filter((n) => !Number.isInteger(n));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(long, text, fc.maxSafeInteger(), fraction, fc.constantFrom(true, false, null)),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));

// The server's JSON is the platform's own, so that it shares no fault with the code under test.
const toJson = (json) => JSON.stringify(json, (_, part) => (typeof part === "bigint" ? JSON.rawJSON(`${part}`) : part));

// Several go in one message. Those without a long integer stay together, since such a message is read another way.
const hasLongDigits = (sample) => /\d{16}/.test(toJson(sample));
const sorted = fc.sample(value, { seed: 13, numRuns: 120 }).sort((a, b) => hasLongDigits(a) - hasLongDigits(b));
const samples = Array.from({ length: 24 }, () => toJson({ value: sorted.splice(0, 5) }));

test.each(CARRIERS)("over %s, any JSON comes back as it was sent", async (carrier) => {
  const returned = [];
  const { tools, close } = await carry(carrier, ({ name, body, successes, refusals }) => {
    const answers = [...successes, ...refusals];
    if (name === "read") return answers[returned.length % answers.length](samples[returned.length]);
    returned.push(toJson(body));
    successes[0]("{}");
  });
  onTestFinished(close);

  const { error } = await createSandbox(tools).run(`
    for (let index = 0; index < ${samples.length}; index++) {
      const { value } = await read({ body: {} }).catch(({ data }) => data.body ?? data);
      await write({ body: { value } });
    }`);
  expect(error).toBeUndefined();
  expect(returned).toEqual(samples);
});
