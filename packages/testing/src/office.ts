// Tools that record what reaches them, with a rule of each kind, and a call that each rule must stop.
import type { Tool } from "@toolshape/schema-ast";

export function office(): { tools: Tool[]; received: string[] } {
  const received: string[] = [];
  const tool = (spelling: string, properties: object, readOnlyHint: boolean, answer = "done"): Tool => {
    const [namespace, name] = spelling.split(".") as [string, string];
    return {
      namespace,
      name,
      description: `Does ${name}.`,
      parameters: { type: "object", properties },
      annotations: { readOnlyHint },
      execute({ fail }) {
        received.push(spelling);
        if (fail) throw new Error(answer);
        return answer;
      },
    };
  };
  const text = { type: "string" };
  const tools = [
    tool("shop.refund", { amount: { type: "number" } }, false),
    tool("shop.orders", {}, true),
    tool("shop.note", { text }, false),
    tool("mail.send", { to: { anyOf: [text, { type: "array", items: text }] }, text }, false),
    tool("payroll.salaries", { fail: { type: "boolean" } }, true, "Ada earns 98765"),
    tool("payroll.raise", {}, false, "Ada now earns 98765"),
    tool("web.fetch", { url: text }, true),
  ];
  return { tools, received };
}

/** The rest of a rule that asks for amounts above the limit. */
export const ask = (limit: number): object => ({
  when: { properties: { amount: { exclusiveMinimum: limit } } },
  action: "ask",
});

export const RULES: object[] = [
  { tools: "shop.refund", ...ask(100), approvers: { groups: "managers" } },
  {
    tools: "mail.send",
    unless: { properties: { to: { pattern: "@example\\.com$" } }, required: ["to"] },
    action: "deny",
  },
  { tools: "web.*", after: "payroll.*", action: "ask" },
  { tools: "*", callers: { groups: "interns" }, action: "deny-writes" },
];

interface Case {
  title: string;
  claims?: object;
  /** A tool that is read before. */
  first?: string;
  tool: string;
  args: object;
  refusal: RegExp;
  /** Arguments that the rule lets pass. */
  allowed?: object;
}

export const CASES: Case[] = [
  { title: "when", tool: "shop.refund", args: { amount: 101 }, refusal: /rule 1 wants/, allowed: { amount: 100 } },
  { title: "when, after repair", tool: "shop.refund", args: { amount: "101" }, refusal: /rule 1 wants/ },
  {
    title: "unless",
    tool: "mail.send",
    args: { to: "x@example.org" },
    refusal: /rule 2 forbids/,
    allowed: { to: "x@example.com" },
  },
  {
    title: "a rule that cannot be evaluated",
    tool: "mail.send",
    args: { to: ["x@example.org"] },
    refusal: /rule 2 cannot be evaluated/,
  },
  {
    title: "after",
    first: "payroll.salaries",
    tool: "web.fetch",
    args: {},
    refusal: /rule 3 .*read: payroll\.salaries/,
  },
  { title: "callers", claims: { groups: ["interns"] }, tool: "shop.note", args: {}, refusal: /rule 4 forbids/ },
];
