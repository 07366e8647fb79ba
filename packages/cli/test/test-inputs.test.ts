import { generateTools } from "@toolshape/testing/generated-tools";
import { hasReferenceData, realServers } from "@toolshape/testing/reference-data";
import { createResultChecker } from "@toolshape/validator/arguments";
import { expect, test } from "vitest";
import { inputsFor } from "../src/live-test/inputs.ts";
import { SeenValues } from "../src/live-test/seen-values.ts";

const inputsOf = (parameters, { seed = 1, seen = () => [] } = {}) =>
  inputsFor({ name: "tool", parameters }, { seen, isWrite: false }, seed, []);
const taking = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const STRING = { type: "string" };

test("examples come first, then known ids, and the seed decides only the random calls", () => {
  const schema = taking({ city: { ...STRING, examples: ["Oslo"] }, id: STRING });
  const seen = (name) => (name === "id" ? ["u_1"] : []);
  const [first, again, other] = [1, 1, 2].map((seed) => inputsOf(schema, { seed, seen }));
  expect(first.chosen[0]).toEqual({ city: "Oslo", id: "u_1" });
  expect([again, other.chosen]).toEqual([first, first.chosen]);
  expect(other.random).not.toEqual(first.random);
});

test("no call names a real host, even one from an earlier result", () => {
  const schema = taking({ page: { ...STRING, format: "uri" }, imageUrl: STRING, host: STRING });
  const { chosen, random } = inputsOf(schema, { seen: () => ["https://example.com/"] });
  const values = new Set([...chosen, ...random].flatMap(Object.values));
  expect(values).toEqual(new Set(["https://toolshape.invalid/a", "toolshape.invalid", ""]));
});

test("an id goes where its name fits, a secret nowhere, and what a text mentions to no write", () => {
  const seen = new SeenValues();
  seen.remember("list_users", [{ id: 7, apiToken: "t", teams: [{ id: "red" }] }]);
  seen.remember("read_notes", "See:\n/etc/notes.txt");
  expect([seen.find("get_team", "id", false), seen.find("ban", "userIds", true)[0]]).toEqual([["red", 7], 7]);
  expect([seen.find("x", "api_token", false), seen.find("cat", "file", false), seen.find("rm", "file", true)]).toEqual([
    [],
    ["/etc/notes.txt"],
    [],
  ]);
});

test("no schema makes it throw", () => {
  for (const { inputSchema } of generateTools(150, 1)) expect(() => inputsOf(inputSchema)).not.toThrow();
});

test.skipIf(!hasReferenceData)("every real tool gets a valid call", () => {
  const without = realServers()
    .flatMap(({ tools }) => tools)
    .filter(({ inputSchema }) => {
      const check = createResultChecker(inputSchema);
      return !inputsOf(inputSchema).chosen.some((args) => check(args).success);
    });
  expect(without.map(({ name }) => name)).toEqual([]);
});
