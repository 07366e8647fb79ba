import { readFileSync } from "node:fs";
import { memoryStore } from "@toolshape/store";
import { ASKING, outcomeOfAsking } from "@toolshape/testing/asking";
import { describe, expect, test } from "vitest";
import { Mailbox } from "../src/dialogue/mailbox.ts";
import { replicasOver } from "../src/dialogue/replicas.ts";
import { RunQuestions } from "../src/runs/questions.ts";
import { CLIENTS, connect, eventually, gatewayOf, post } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

const form = (message) => ({ message, requestedSchema: { type: "object", properties: { text: { type: "string" } } } });
const interview = (message) => `shop.interview(${JSON.stringify(form(message))})`;
const echo = ({ message }) => ({ action: "accept", content: { text: `Re: ${message}` } });

function replicatedShop(options = {}) {
  const { tools, received } = shop();
  const store = memoryStore();
  return { replicas: [1, 2].map(() => gatewayOf(tools, { store, ...options })), received };
}

describe.concurrent.each(CLIENTS)("a $era client over $over", (how) => {
  test("answers the questions of its own calls, and of nobody else's", async () => {
    const { replicas } = replicatedShop();
    async function talk(user) {
      const { execute, questions } = await connect(replicas, { ...how, user, answer: echo });
      const code = (n) => `const all = await Promise.all([${interview(`${user}${n}a`)}, ${interview(`${user}${n}b`)}]);
        return [...all, await ${interview(`${user}${n}c`)}].map(({ content }) => content.text)`;
      const outputs = await Promise.all([1, 2].map(async (n) => (await execute(code(n))).output));
      expect(outputs).toEqual([1, 2].map((n) => [..."abc"].map((letter) => `Re: ${user}${n}${letter}`)));
      expect(questions).toHaveLength(6);
    }
    await Promise.all([talk("ann"), talk("bob")]);
  });

  test.each(ASKING)("as on a server: $title", async ({ elicitation, question, reply, expected }) => {
    const asking = shop().tool("ask", (_args, context) => outcomeOfAsking(context, question));
    const gateway = gatewayOf([asking, ...shop().tools], { expose: ["ask"] });
    const answer = elicitation && (() => reply);
    const { execute, call } = await connect(gateway, { ...how, answer, capabilities: { elicitation } });
    expect((await execute("return shop.ask()")).output).toMatch(expected);
    expect((await call("shop__ask", {})).content[0].text).toMatch(expected);
  });

  test("tells the model of a link that it cannot show", async () => {
    const link = { mode: "url", message: "Sign in", url: "https://example.test/login" };
    const { execute, call } = await connect(replicatedShop({ expose: ["interview"] }).replicas, {
      ...how,
      answer: echo,
    });
    const note = expect.stringContaining("cannot show a link: Sign in https://example.test/login");
    expect((await execute(`return shop.interview(${JSON.stringify(link)})`)).notes).toEqual([note]);
    expect((await call("shop__interview", link)).content[1].text).toEqual(note);
  });

  test.each(["", `await ${interview("first")};`])("cancels a call on any replica: %s", async (before) => {
    const { replicas, received } = replicatedShop();
    const { execute } = await connect(replicas, { ...how, answer: echo });
    const cancellation = new AbortController();
    const waiting = execute(`${before} await shop.hang()`, { signal: cancellation.signal }).catch(() => "cancelled");
    await eventually(() => expect(received).toContain("hang"));
    cancellation.abort();
    expect(await waiting).toBe("cancelled");
    await eventually(() => expect(received).toContain("cancelled"));
  });
});

test("an answer that is sent again gets the same result, and one to a replica that is gone gets no guess", async () => {
  const { replicas, received } = replicatedShop();
  const { execute, sent } = await connect(replicas, { answer: echo });
  await execute(`await ${interview("a")}; return shop.charge()`);
  expect((await post(replicas[0], sent.at(-1))).result.content[0].text).toContain('"output":"done"');
  expect(received.filter((name) => name === "charge")).toHaveLength(1);

  const { result } = await post(replicatedShop().replicas[0], sent.at(-1));
  expect(result).toMatchObject({ isError: true, _meta: { "toolshape/effect": "unknown" } });
});

test("a call that is shut down while its question is out tells the other replica what it did", async () => {
  const { replicas } = replicatedShop();
  const route = { fetch: (...request) => current.fetch(...request) };
  let [current] = replicas;
  async function answer(question) {
    await current.close({ grace: 0 });
    current = replicas[1];
    return echo(question);
  }
  const { execute } = await connect(route, { answer });
  const { error, toolCallSummary } = await execute(`await shop.charge(); await ${interview("a")}`);
  expect(error).toContain("shutting down");
  expect(toolCallSummary).toContain("shop.charge: 1 completed");
});

test("a message of format version 1 is still read", async () => {
  const store = memoryStore();
  await store.set(
    'gateway-message:["local","a"]',
    readFileSync(new URL("stored/gateway-message-1.txt", import.meta.url), "utf8"),
  );
  expect(await new Mailbox(store).read(undefined, "a")).toEqual({ 0: { action: "decline" } });
});

test("leases of format version 1 are still heeded", async () => {
  const store = memoryStore();
  const lease = readFileSync(new URL("stored/gateway-lease-1.txt", import.meta.url), "utf8");
  for (const kind of ["gateway-open-question", "gateway-waiting-call"]) await store.set(`${kind}:["local","a"]`, lease);
  const mailbox = new Mailbox(store);
  expect(await new RunQuestions(store, mailbox).unlessOpen(undefined, "a", async () => "asked")).toBeUndefined();

  void mailbox
    .receive(undefined, "a answers", AbortSignal.timeout(30_000))
    .then((response) => mailbox.post(undefined, "a outcome", { response }));
  const request = { mcpReq: { signal: new AbortController().signal, inputResponses: { 0: "yes" } } };
  expect(await replicasOver(store, mailbox).forward("a", request)).toEqual({ 0: "yes" });
});
