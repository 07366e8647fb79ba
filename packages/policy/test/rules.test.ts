import { matchesClaims } from "@toolshape/policy";
import { describeProblem, liftedByReads, problemsOfPolicy } from "@toolshape/policy/internal";
import { office, RULES } from "@toolshape/testing/office";
import { expect, test } from "vitest";

const { tools } = office();
const problems = (rule, known = { tools }) =>
  problemsOfPolicy({ rules: [{ tools: "shop.refund", action: "ask", ...rule }] }, known).map(describeProblem);

test("sound rules have no problem", () => {
  expect(problemsOfPolicy({ rules: RULES, auditors: { groups: ["audit"] } }, { tools })).toEqual([]);
});

test.each([
  [{ tools: "shop.refnud" }, "tools: shop.refnud matches no tool. Did you mean shop.refund?"],
  [{ after: ["web.*", "payrol.*"] }, "after[1]: payrol.* matches no tool. Did you mean payroll.*?"],
  [{ tools: [] }, "tools: must be a pattern or a list of patterns."],
  [{ unles: {} }, "unles: is no key of a rule. Did you mean unless?"],
  [{ action: "denny" }, "action: cannot be denny. Did you mean deny?"],
  [{ when: null }, "when: must be a JSON Schema"],
  [{ when: { amount: { maximum: 1 } } }, 'when.amount: is no keyword of a condition. A field goes under "properties".'],
  [{ when: { properties: { amuont: {} } } }, "amuont: the tool has no field amuont. Did you mean amount?"],
  [{ unless: { not: { required: ["sum"] } } }, "unless.not.required[0]: the tool has no field sum. There are: amount."],
  [{ when: { properties: { amount: 5 } } }, "must be a JSON Schema, such as { const: 5 }."],
  [{ when: { properties: { amount: { maxmum: 1 } } } }, "Did you mean maximum?"],
  [{ when: { properties: { amount: { maximum: "1" } } } }, "maximum: must be a number."],
  [{ when: { properties: { amount: { pattern: "(" } } } }, "pattern: must be a regular expression."],
  [{ when: { properties: { amount: { format: "email" } } } }, "format: would not be enforced."],
  [{ callers: {} }, "callers: must name a token's claims"],
  [{ action: "deny", approvers: { sub: "a" } }, "approvers: goes only with an action that asks."],
])("%j is refused", (rule, message) => {
  expect(problems(rule)).toEqual([expect.stringContaining(message)]);
});

test("a field is looked for behind references, unions and lists", () => {
  const line = { anyOf: [{ properties: { sku: {} } }, { type: "null" }] };
  const parameters = { properties: { lines: { items: { $ref: "#/$defs/line" } }, extra: {} }, $defs: { line } };
  const known = { tools: [{ namespace: "shop", name: "refund", parameters }] };
  const about = (name) => ({
    when: { properties: { lines: { contains: { required: [name] } }, extra: { required: ["any"] } } },
  });
  expect(problems(about("sku"), known)).toEqual([]);
  expect(problems(about("sk"), known)).toEqual([expect.stringContaining("Did you mean sku?")]);
});

test("while a server is down, only the names of the others are checked", () => {
  const known = { tools, awaited: ["my-crm"] };
  for (const pattern of ["my-crm.delete", "my_crm.*", "my-crm__delete", "my*.delete", "delete"])
    expect(problems({ tools: pattern, when: { required: ["id"] } }, known)).toEqual([]);
  expect(problems({ tools: "shop.refnud" }, known)).toHaveLength(1);
  expect(problems({ tools: "shpo.refund" }, known)).toEqual([expect.stringContaining("Did you mean shop.refund?")]);
  expect(problems({ after: "my-cmr.list" }, known)).toEqual([expect.stringContaining("Did you mean my-crm.list?")]);
});

test.each([
  [{ groups: "a" }, { groups: ["b", "a"] }, true],
  [{ groups: ["a", "b"] }, { groups: "b" }, true],
  [{ groups: "a" }, { groups: "a b" }, false],
  [{ scope: "write" }, { scope: "read write" }, true],
  [{ groups: "a", email_verified: true }, { groups: "a" }, false],
  [{ realm_access: { roles: "a" } }, { realm_access: { roles: ["a"] } }, true],
  [{ groups: "a" }, undefined, false],
])("%j against the claims %j", (wanted, claims, expected) => {
  expect(matchesClaims(wanted, claims)).toBe(expected);
});

test("a read that would loosen a stricter rule is pointed out", () => {
  const after = { tools: "*", after: "payroll.*", action: "ask" };
  expect(liftedByReads([after, ...RULES], tools)).toEqual([]);
  expect(liftedByReads([RULES[0], RULES[1], after], tools)).toEqual([
    expect.stringMatching(/rule 3 lifts rule 1: .*shop\.refund/),
    expect.stringMatching(/rule 3 lifts rule 2: .*mail\.send/),
  ]);
});
