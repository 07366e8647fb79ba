import { matchesClaims } from "@toolshape/policy";
import {
  applyRules,
  describeProblem,
  liftedByReads,
  problemsOfPolicy,
  uncheckedNames,
  withLateChecks,
} from "@toolshape/policy/internal";
import { memoryStore } from "@toolshape/store";
import { office, RULES } from "@toolshape/testing/office";
import { describe, expect, test } from "vitest";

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
  const known = { tools, awaited: [{ namespace: "my-crm" }] };
  for (const pattern of ["my-crm.delete", "my_crm.*", "my-crm__delete", "my*.delete", "delete"])
    expect(problems({ tools: pattern, when: { required: ["id"] } }, known)).toEqual([]);
  expect(problems({ tools: "shop.refnud" }, known)).toHaveLength(1);
  expect(problems({ tools: "shpo.refund" }, known)).toEqual([expect.stringContaining("Did you mean shop.refund?")]);
  expect(problems({ after: "my-cmr.list" }, known)).toEqual([expect.stringContaining("Did you mean my-crm.list?")]);
});

test("a name without its server cannot wait for a per-user one", () => {
  const known = { tools, awaited: [{ namespace: "crm", isPerUser: true }] };
  expect(problems({ tools: "crm.delete" }, known)).toEqual([]);
  expect(problems({ tools: "*", when: { required: ["id"] } }, known)).toEqual([]);
  expect(problems({ tools: "delete" }, known)).toEqual([expect.stringContaining("write crm.delete.")]);
});

describe("a server that comes late", () => {
  /** The tools that can be called, once `shop` has come. */
  function afterComing(guards) {
    const others = tools.filter(({ namespace }) => namespace !== "shop");
    const servers = { tools: others, usersTools: [], servers: [], down: [{ namespace: "shop" }] };
    const said = [];
    const rules = withLateChecks(servers, guards, (message) => said.push(message));
    const offered = () => [
      ...new Set(applyRules(servers.tools, rules, memoryStore()).map(({ namespace }) => namespace)),
    ];
    expect(offered()).toEqual(["mail", "payroll", "web"]);
    Object.assign(servers, { tools, down: [] });
    return { servers, offered, said };
  }

  test.each([
    { rules: [{ tools: "shop.give_money_back", action: "ask" }] },
    { rules: [{ tools: "shop.refnd*", action: "deny" }] },
    { rules: [{ tools: "web.*", after: "shop.secrets", action: "ask" }] },
    { deny: ["shop.give_money_back"] },
    { confirm: ["shop.refnud"] },
  ])("is closed by %j", (guards) => {
    const { offered, said } = afterComing(guards);
    expect(offered()).toEqual(["mail", "payroll", "web"]);
    expect(said).toEqual([expect.stringMatching(/matches no tool.*\nUntil it is mended, nobody can call shop\.\*\.$/)]);
  });

  test("closes all servers if the name could be any one's", () => {
    const rules = [{ tools: "give_money_back", action: "ask" }];
    expect(uncheckedNames(rules, { tools })).toEqual([expect.stringContaining("give_money_back matches no tool")]);
    expect(afterComing({ rules }).offered()).toEqual([]);
  });

  test("stays open if its names are right, also once such a tool has gone", () => {
    const { servers, offered, said } = afterComing({ rules: [{ tools: "shop.refund", action: "ask" }] });
    expect(offered()).toContain("shop");
    servers.tools = tools.filter(({ name }) => name !== "refund");
    expect(offered()).toContain("shop");
    expect(said).toEqual([expect.stringMatching(/^rules\[0\]\.tools: shop\.refund no longer matches a tool\.[^\n]*$/)]);
  });
});

describe("a guarded tool that is renamed", () => {
  const renamed = (fields) => tools.map((tool) => (tool.name === "refund" ? { ...tool, ...fields } : tool));
  const names = (list) => list.map(({ namespace, name }) => `${namespace}.${name}`);
  const others = names(tools).filter((name) => name !== "shop.refund");

  function follow(guards) {
    const servers = { tools, usersTools: [], servers: [], down: [] };
    const said = [];
    const rules = withLateChecks(servers, guards, (message) => said.push(message));
    const offeredOf = (list) => names(applyRules(Object.assign(servers, { tools: list }).tools, rules, memoryStore()));
    return { servers, offeredOf, said };
  }

  test.each([
    { rules: [{ tools: "shop.refund", action: "ask" }] },
    { rules: [{ tools: "web.*", after: "shop.refund", action: "ask" }] },
    { deny: ["shop.refund"] },
    { confirm: ["refund"] },
    { deny: ["shop.ref*"] },
  ])("is closed by %j, and no other is", (guards) => {
    const { offeredOf, said } = follow(guards);
    expect(offeredOf(renamed({ name: "give_back" }))).toEqual(others);
    expect(offeredOf(renamed({ name: "give_back" }))).toEqual(others);
    expect(said).toEqual([
      expect.stringMatching(/ref(und|\*) no longer matches a tool.*\n.*nobody can call shop\.give_back\.$/),
    ]);
  });

  test.each([
    ["shop.refund", "store.refund"],
    ["shop.*", "store."],
  ])("is closed under its server's new name by %s", (pattern, closed) => {
    const { offeredOf } = follow({ deny: [pattern] });
    const moved = tools.map((tool) => (tool.namespace === "shop" ? { ...tool, namespace: "store" } : tool));
    const list = [...moved, { namespace: "notes", name: "edit" }];
    expect(offeredOf(list)).toEqual(names(list).filter((name) => !name.startsWith(closed)));
  });

  test("is closed if its new name came before the old one went", () => {
    const { offeredOf } = follow({ deny: ["shop.refund"] });
    offeredOf([...tools, { namespace: "shop", name: "give_back" }]);
    expect(offeredOf(renamed({ name: "give_back" }))).toEqual(others);
  });

  test("is closed while another server is down", () => {
    const { servers, offeredOf } = follow({ deny: ["refund"] });
    servers.down = [{ namespace: "crm" }];
    expect(offeredOf(renamed({ name: "give_back" }))).toEqual(others);
  });

  test("is not suspected while its own server is down", () => {
    const { servers, offeredOf, said } = follow({ deny: ["shop.refund"] });
    servers.down = [{ namespace: "shop" }];
    const list = [...tools.filter(({ namespace }) => namespace !== "shop"), { namespace: "bank", name: "refund" }];
    expect([offeredOf(list), said]).toEqual([names(list), []]);
  });

  test("opens once the rule has its new name, and closes if the old one returns", () => {
    let rules = [{ tools: "shop.refund", action: "ask" }];
    const { offeredOf } = follow({ rules: () => rules });
    expect(offeredOf(renamed({ name: "give_back" }))).toEqual(others);
    rules = [{ tools: "shop.give_back", action: "ask" }];
    expect(offeredOf(renamed({ name: "give_back" }))).toContain("shop.give_back");
    expect(offeredOf([...tools])).toEqual(others);
  });

  const warning =
    "rules[0].tools: shop.refund no longer matches a tool. Give the guard the tool's new name, or remove it.";
  test.each([
    ["beside the guarded one", "shop.refund", [...tools, { namespace: "shop", name: "give_back" }], []],
    ["of another server", "shop.refund", renamed({ namespace: "web", name: "give_back" }), [warning]],
    ["under a guard that may match nothing", "*shop.refund", renamed({ name: "give_back" }), []],
  ])("is not seen in a new tool %s", (_, pattern, list, warnings) => {
    const { offeredOf, said } = follow({ rules: [{ tools: pattern, action: "ask" }] });
    expect([offeredOf(list), said]).toEqual([names(list), warnings]);
  });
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
