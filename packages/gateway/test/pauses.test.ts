// The console and `toolshape approve` reach a gateway only through the store. It looks there only now and then, so these run at once.
import { setTimeout as sleep } from "node:timers/promises";
import { historyIn } from "@toolshape/sandbox/history";
import { memoryStore } from "@toolshape/store";
import { describe, expect, test } from "vitest";
import { APPROVE, CLIENTS, connect, eventually, gatewayOf } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

const PAGE = "http://localhost/console";

function shopWithPage(options = {}, toolsFrom = (tools) => tools) {
  const { tools, received } = shop();
  const { store = memoryStore() } = options;
  const history = historyIn(store);
  const told = [];
  const onWaiting = ({ runId }) => told.push(runId) && PAGE;
  const replicas = [1, 2].map(() => gatewayOf(toolsFrom(tools), { confirm: ["ship"], store, onWaiting, ...options }));
  /** Answers the waiting calls in their order, once the run waits for calls with no answer. */
  async function decide(...answers) {
    const { paused } = await eventually(async () => {
      const [{ id }] = await history.list({ status: "paused" });
      const record = await history.get("local", id);
      expect(record.decisions).toEqual({});
      return record;
    });
    for (const [at, approved] of answers.entries()) {
      await history.decide("local", paused.id, paused.calls[at].id, { approved });
    }
  }
  return { replicas, received, decide, told, store, tools };
}

describe.concurrent.each(CLIENTS)("a $era client over $over that cannot be asked", (how) => {
  test("hears where the user answers, and the run goes on without it", async () => {
    const { replicas, received, decide, told } = shopWithPage();
    const { execute, getRun } = await connect(replicas, how);
    const code = `await shop.charge(); await Promise.allSettled([shop.ship({ id: 1 }), shop.ship({ id: 2 })]); return shop.ship({ id: 3 })`;
    const answer = await execute(code);
    expect(answer).toMatchObject({ status: "paused", isError: false });
    expect(JSON.stringify(answer.notes)).toContain(`answer at ${PAGE}.`);
    expect([received, told]).toEqual([["charge"], [answer.runId]]);

    await decide(true, false);
    await decide(true);
    await eventually(() => expect(received).toEqual(["charge", ["ship", { id: 1 }], ["ship", { id: 3 }]]));
    expect(await getRun({ id: answer.runId })).toMatchObject({ status: "succeeded", output: "done" });
  });
});

test.concurrent("get_run waits for the answer on another replica, and the write is made once", async () => {
  const { replicas, received, decide } = shopWithPage();
  const { runId } = await (await connect(replicas[0])).execute("return shop.ship()");
  const { getRun } = await connect(replicas[1]);
  expect(await getRun({ id: runId, waitSeconds: 0.3 })).toMatchObject({ status: "paused" });
  const outcome = getRun({ id: runId });
  await decide(true);
  expect(await outcome).toMatchObject({ status: "succeeded" });
  expect(received).toEqual(["ship"]);
});

test.concurrent("a run that was approved after its gateway had ended goes on at the next get_run", async () => {
  const { replicas, received, decide } = shopWithPage();
  const { runId } = await (await connect(replicas[0])).execute("return shop.ship()");
  await replicas[0].close();
  await decide(true);
  expect(await (await connect(replicas[1])).getRun({ id: runId })).toMatchObject({ status: "succeeded" });
  expect(received).toEqual(["ship"]);
});

test.concurrent("a question that is too long for the client goes to the page", async () => {
  const { replicas, received, decide } = shopWithPage();
  const { execute, getRun, questions } = await connect(replicas, { answer: () => APPROVE });
  const { runId } = await execute('await shop.ship({ note: "x".repeat(165_000) })');
  await decide(true);
  expect(await getRun({ id: runId })).toMatchObject({ status: "succeeded" });
  expect([questions.length, received[0][1].note.length]).toEqual([0, 165_000]);
});

test.concurrent("so does the question after the last that a 2026 client takes", async () => {
  const { replicas, received } = shopWithPage();
  const { execute } = await connect(replicas, { answer: () => APPROVE });
  expect(await execute("for (let id = 0; id < 11; id++) await shop.ship({ id })")).toMatchObject({ status: "paused" });
  expect(received).toHaveLength(10);
});

test.concurrent("an answer on the page withdraws the client's open question", async () => {
  const { replicas, received, decide, told } = shopWithPage();
  const { execute } = await connect(replicas, { era: "2025", answer: () => new Promise(() => {}) });
  const outcome = execute("return shop.ship()");
  await decide(true);
  expect(await outcome).toMatchObject({ success: true });
  expect([received, told]).toEqual([["ship"], []]);
});

test.concurrent("a replica that closes while its question is open tells what another has made of the run", async () => {
  const { replicas, received, decide, store, tools } = shopWithPage();
  let lag: Promise<unknown> | undefined;
  const get = async (key) => lag?.then(() => store.get(key)) ?? store.get(key);
  const lagging = gatewayOf(tools, { confirm: ["ship"], store: { ...store, get } });
  const { execute, questions } = await connect(lagging, { era: "2025", answer: () => new Promise(() => {}) });
  const outcome = execute("return shop.ship()");
  await eventually(() => expect(questions).toHaveLength(1));
  const caughtUp = Promise.withResolvers();
  lag = caughtUp.promise;
  const { getRun } = await connect(replicas);
  await decide(true);
  await getRun({ id: (await getRun({})).runs[0].id });
  await Promise.all([lagging.close({ grace: 0 }), sleep(10).then(caughtUp.resolve)]);
  expect(await outcome).toMatchObject({ success: true, output: "done" });
  expect(received).toEqual(["ship"]);
});

test.concurrent.each(["on the page", "in the client"])(
  "an approval %s waits for a server that is starting",
  async (where) => {
    const down = [];
    const upstream = { servers: [], down, retry: async () => void down.pop() };
    const { replicas, received, decide } = shopWithPage({ upstream }, (tools) => () => (down.length > 0 ? [] : tools));
    const { runId } = await (await connect(replicas[0])).execute("return shop.ship()");
    down.push({ name: "shop", namespace: "shop", reason: "It is still starting." });
    if (where === "on the page") await decide(true);
    else await (await connect(replicas[1], { answer: () => APPROVE })).getRun({ id: runId });
    await eventually(() => expect(received).toEqual(["ship"]));
  },
);

test.concurrent("a denial on the page stands, though the client then approves all", async () => {
  const { replicas, received, decide } = shopWithPage();
  const { execute } = await connect(replicas, { answer: () => decide(false).then(() => APPROVE) });
  await execute("await Promise.allSettled([shop.ship({ id: 1 }), shop.ship({ id: 2 })])");
  expect(received).toEqual([["ship", { id: 2 }]]);
});

test.concurrent.each(CLIENTS)(
  "an answer in a $era client over $over is the first, and the page's is late",
  async (how) => {
    const store = memoryStore();
    const late = [];
    async function add(key, ...rest) {
      if (key.startsWith("resume-claim:")) {
        const [{ id }] = await historyIn(store).list();
        const { paused } = await historyIn(store).get("local", id);
        late.push(await historyIn(store).decide("local", paused.id, paused.calls[0].id, { approved: false }));
      }
      return store.add(key, ...rest);
    }
    const { replicas, received } = shopWithPage({ store: { ...store, add } });
    await (await connect(replicas, { ...how, answer: () => APPROVE })).execute("await shop.ship()");
    expect([received, late[0]]).toEqual([["ship"], false]);
  },
);

test.concurrent.each(CLIENTS)("a run that cannot go on still waits, for a $era client over $over", async (how) => {
  const store = memoryStore();
  let isAway = true;
  const add = (key, ...rest) =>
    isAway && key.startsWith("resume-claim:") ? Promise.reject(new Error("No room.")) : store.add(key, ...rest);
  const { replicas, received } = shopWithPage({ store: { ...store, add } });
  const { execute, questions } = await connect(replicas, { ...how, answer: () => APPROVE });
  const code = "await shop.charge(); return shop.ship()";
  const answer = await execute(code);
  expect(answer).toMatchObject({ status: "paused", isError: false });
  expect(JSON.stringify(answer.notes)).toMatch(/could not go on.*No room/);

  isAway = false;
  expect(await execute(code)).toMatchObject({ success: true });
  expect([received, questions.length]).toEqual([["charge", "ship"], 1]);
});

test.concurrent("the model hears why a run that was approved on the page does not go on", async () => {
  const store = memoryStore();
  const add = (key, ...rest) =>
    key.startsWith("resume-claim:") ? Promise.reject(new Error("No room.")) : store.add(key, ...rest);
  const { replicas, decide } = shopWithPage({ store: { ...store, add } });
  const { execute, getRun } = await connect(replicas[0]);
  const { runId } = await execute("await shop.ship()");
  await decide(true);
  await eventually(async () => {
    const { notes } = await getRun({ id: runId, waitSeconds: 0 });
    expect(JSON.stringify(notes)).toMatch(/could not go on.*No room/);
    expect(JSON.stringify(notes)).not.toContain("Tell the user to answer");
  });
});

test.concurrent("an exposed tool's call has no run that could wait, and the model is told to make one", async () => {
  const { replicas, received } = shopWithPage({ expose: ["ship"] });
  const { content } = await (await connect(replicas)).call("shop__ship", {});
  expect([content[0].text, received]).toEqual([expect.stringContaining("execute_code"), []]);
});

test.concurrent("a shared store is enough, and the model names the command", async () => {
  const { replicas } = shopWithPage({ store: { ...memoryStore(), isShared: true }, onWaiting: undefined });
  const { runId, notes } = await (await connect(replicas)).execute("await shop.ship()");
  expect(JSON.stringify(notes)).toContain(`toolshape approve ${runId}`);
});
