// A run outlives its request: it is answered in time, can be followed from any replica, and is never repeated.
// These tests mostly wait, so they run at once.
import { setTimeout as sleep } from "node:timers/promises";
import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { memoryStore } from "@toolshape/store";
import { assert, describe, expect, test } from "vitest";
import { APPROVE, CLIENTS, connect, eventually, gatewayOf } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

/** Two replicas, each with its own object for the one store, as in two processes. `job` ends when it is let. */
function slowShop(options = {}) {
  const { tools, received, tool } = shop();
  const job = Promise.withResolvers();
  const data = memoryStore();
  const link = { isDown: false, delayMs: 0, onKey: () => {} };
  const storeView = () =>
    Object.fromEntries(
      ["get", "set", "add", "delete", "close"].map((method) => [
        method,
        async (...args) => {
          if (link.delayMs > 0) await sleep(link.delayMs);
          if (link.isDown) throw new Error("The store is away.");
          link.onKey(args[0]);
          return data[method](...args);
        },
      ]),
    );
  const all = [...tools, tool("job", () => job.promise)];
  const replicas = [1, 2].map(() => gatewayOf(all, { store: storeView(), ...options }));
  return { replicas, received, link, finishJob: () => job.resolve("built") };
}

const HURRIED = { answerWithin: 300 };

async function cancelOnce(isReached, send) {
  const cancellation = new AbortController();
  const sent = send({ signal: cancellation.signal }).catch(() => {});
  await eventually(isReached);
  cancellation.abort();
  await sent;
}

const untilOver = (getRun, id) =>
  eventually(async () => {
    const run = await getRun({ id });
    expect(run.status).not.toMatch(/running|paused/);
    return run;
  });

describe.concurrent.each(CLIENTS)("a $era client over $over", (how) => {
  test("is given the id of a run that is not over, and gets its outcome from get_run", async () => {
    const { replicas, received, finishJob } = slowShop(HURRIED);
    const { execute, getRun } = await connect(replicas, how);
    const code = "await shop.charge(); return shop.job()";
    const { runId: id, ...early } = await execute(code);
    expect(early).toMatchObject({ status: "running", isError: false, notes: [expect.stringContaining(id)] });
    await eventually(() => expect(received).toEqual(["charge", "job"]));
    expect(await getRun({ id, waitSeconds: 0 })).toMatchObject({
      status: "running",
      code,
      toolCallSummary: expect.arrayContaining(["shop.charge: 1 completed"]),
    });
    expect(await execute(code)).toMatchObject({ status: "running" });

    finishJob();
    expect(await untilOver(getRun, id)).toMatchObject({ status: "succeeded", success: true, output: "built", code });
    expect(received).toEqual(["charge", "job"]);
  });

  test("cancels a run with get_run", async () => {
    const { replicas, received } = slowShop(HURRIED);
    const { execute, getRun } = await connect(replicas, how);
    const { runId: id } = await execute("await shop.hang()");
    await eventually(() => expect(received).toEqual(["hang"]));
    expect(await getRun({ id, cancel: true })).toMatchObject({
      status: "failed",
      error: expect.stringMatching(/^aborted/),
    });
    expect(received).toEqual(["hang", "cancelled"]);
  });

  test("that gave up hears of the writes once, and its script is not repeated until it has the report", async () => {
    const { replicas, received } = slowShop();
    const { execute } = await connect(replicas, how);
    const code = "await shop.charge(); await shop.hang()";
    await cancelOnce(
      () => expect(received).toContain("hang"),
      (options) => execute(code, options),
    );
    await eventually(() => expect(received).toContain("cancelled"));
    const told = /did not reach you.*shop.charge: 1 completed/;
    await eventually(async () => expect((await execute("return 1")).notes).toEqual([expect.stringMatching(told)]));
    // The other replica learns a moment later that it has been told.
    await eventually(async () => expect((await execute("return 1")).notes).toBeUndefined());

    expect(await execute(code)).toMatchObject({
      isError: true,
      notes: expect.arrayContaining([expect.stringContaining("was not run again")]),
      toolCallSummary: expect.arrayContaining(["shop.charge: 1 completed", "shop.hang: 1 aborted"]),
    });
    expect(received).toEqual(["charge", "hang", "cancelled"]);
  });

  test("may run a script again whose answer it has got", async () => {
    const { replicas, received } = slowShop();
    const { execute } = await connect(replicas, how);
    for (let times = 0; times < 4; times++) expect(await execute("return shop.charge()")).not.toHaveProperty("notes");
    expect(received).toHaveLength(4);
  });

  test("may run a script again as soon as it has the report of its cancelled run", async () => {
    const { replicas, received, link, finishJob } = slowShop();
    const { execute } = await connect(replicas[0], how);
    const code = "await shop.job(); return 1";
    await cancelOnce(
      () => expect(received).toContain("job"),
      (options) => execute(code, options),
    );
    link.delayMs = 5;
    expect((await execute(code)).notes).toContainEqual(expect.stringContaining("would repeat its writes"));
    finishJob();
    expect(await execute(code)).toMatchObject({ success: true, output: 1 });
    expect(received).toEqual(["job", "job"]);
  });

  test("is asked by get_run for the approvals and answers that a run needs later", async () => {
    const { replicas, received, finishJob } = slowShop({ ...HURRIED, confirm: ["ship"] });
    const answer = ({ message }) => (message === "Name?" ? { action: "accept", content: { name: "Ada" } } : APPROVE);
    const { execute, getRun, questions } = await connect(replicas, { ...how, answer });
    const ask = 'shop.interview({ message: "Name?", requestedSchema: { type: "object", properties: {} } })';
    const { runId } = await execute(
      `await shop.job(); const { content } = await ${ask}; await shop.ship(); return content`,
    );
    finishJob();
    expect(await untilOver(getRun, runId)).toMatchObject({ status: "succeeded", output: { name: "Ada" } });
    expect([questions.length, received.filter((name) => name === "ship").length]).toEqual([2, 1]);
  });

  test("still learns of the earlier writes if the store is lost during an approval", async () => {
    const { replicas, received, link } = slowShop({ confirm: ["ship"] });
    const answer = () => {
      link.isDown = true;
      return APPROVE;
    };
    const { execute } = await connect(replicas[0], { ...how, answer });
    const { isError, error, toolCallSummary } = await execute("await shop.charge(); await shop.ship()");
    expect(error).toContain("may yet go on");
    expect([isError, toolCallSummary]).toEqual([true, expect.arrayContaining(["shop.charge: 1 completed"])]);
    expect(received).toEqual(["charge"]);
  });
});

test.concurrent.each(["http", "a connection"])(
  "a 2025 question over %s outlasts the answer, and is asked once",
  async (over) => {
    const { replicas, received } = slowShop({ answerWithin: 1500, confirm: ["ship"] });
    const user = Promise.withResolvers();
    const { execute, getRun, questions } = await connect(replicas, { era: "2025", over, answer: () => user.promise });
    const { runId: id } = await execute("return shop.ship()");
    await eventually(async () => expect((await getRun({ id, waitSeconds: 0.3 })).status).toBe("paused"));
    user.resolve(APPROVE);
    expect((await untilOver(getRun, id)).output).toBe("done");
    expect([questions.length, received]).toEqual([1, ["ship"]]);
  },
);

test("the very next answer tells of a run that its request's cancellation is still ending", async () => {
  const { replicas, received } = slowShop();
  const { execute, search } = await connect(replicas[0], { over: "a connection" });
  await cancelOnce(
    () => expect(received).toContain("hang"),
    (options) => execute("await shop.charge(); await shop.hang()", options),
  );
  expect(await search("stock")).toMatch(/\/\/ An earlier script made writes.*shop.charge: 1 completed/);
});

test.concurrent("a store that is slow only puts off the telling", async () => {
  const { replicas, received, link } = slowShop();
  const { execute } = await connect(replicas[0]);
  await cancelOnce(
    () => expect(received).toContain("hang"),
    (options) => execute("await shop.charge(); await shop.hang()", options),
  );
  link.delayMs = 60;
  await eventually(async () => expect((await execute("return 1")).notes).toEqual([expect.stringContaining("charge")]));
});

test("a run that ends before it hears of a cancellation at another replica does not count as answered", async () => {
  const { replicas, received, finishJob } = slowShop();
  const { execute } = await connect(replicas, { era: "2025" });
  const code = "await shop.charge(); return shop.job()";
  await cancelOnce(
    () => expect(received).toContain("job"),
    (options) => execute(code, options),
  );
  await sleep(20).then(finishJob);
  await sleep(400);
  await execute(code);
  expect(received).toEqual(["charge", "job"]);
});

test.concurrent("giving up on get_run leaves the run alone, and closing ends it", async () => {
  const { replicas, received } = slowShop(HURRIED);
  const { execute, getRun } = await connect(replicas[0]);
  const { runId: id } = await execute("await shop.hang()");
  await eventually(() => expect(received).toEqual(["hang"]));
  await expect(getRun({ id }, { timeout: 50 })).rejects.toThrow();
  expect((await getRun({ id })).status).toBe("running");
  await replicas[0].close({ grace: 0 });
  expect((await (await connect(replicas[1])).getRun({ id })).error).toContain("shutting down");
});

test.concurrent("a repeat that waits at a replica which closes is told that the run goes on", async () => {
  const { replicas, received, link, finishJob } = slowShop();
  const [first, second] = await Promise.all(replicas.map((replica) => connect(replica)));
  const code = "await shop.charge(); return shop.job()";
  const outcome = first.execute(code);
  await eventually(() => expect(received).toContain("job"));
  // The run's own process reads nothing of it, and a request that waits for it reads its entry again and again.
  const keys = [];
  link.onKey = (key) => key.startsWith("run-entry:") && keys.push(key);
  const repeat = second.execute(code);
  await eventually(() => expect(keys.length).toBeGreaterThan(10));
  await replicas[1].close({ grace: 0 });
  expect(await repeat).toMatchObject({ status: "running", runId: expect.any(String) });
  finishJob();
  expect(await outcome).toMatchObject({ output: "built" });
});

test.concurrent("an outcome that could not be read does not count as delivered", async () => {
  const { replicas, received, link } = slowShop();
  const code = "await shop.charge(); await shop.hang()";
  const first = await connect(replicas[0]);
  await cancelOnce(
    () => expect(received).toContain("hang"),
    (options) => first.execute(code, options),
  );
  await eventually(() => expect(received).toContain("cancelled"));
  await replicas[0].close();
  const { execute } = await connect(replicas[1]);
  link.onKey = (key) => assert(!key.startsWith("run:"));
  expect((await execute(code)).error).toContain("Its record cannot be read");
  link.onKey = () => {};
  expect((await execute(code)).notes).toContainEqual(expect.stringContaining("was not run again"));
  expect(received).toEqual(["charge", "hang", "cancelled"]);
});

test.concurrent("get_run lists and shows a caller's own runs only", async () => {
  const { replicas } = slowShop();
  const [ann, bob] = await Promise.all(["ann", "bob"].map((user) => connect(replicas, { user })));
  await ann.execute("await shop.stock(); await shop.charge()");
  await ann.execute("await shop.charge(); throw 1");
  const { runs } = await eventually(async () => {
    const listed = await ann.getRun({});
    expect(listed.runs).toMatchObject([
      { status: "failed", error: "runtime_error" },
      { status: "succeeded", tools: { "shop.stock": 1, "shop.charge": 1 } },
    ]);
    return listed;
  });
  expect((await bob.getRun({})).runs).toEqual([]);
  for (const cancel of [false, true]) expect((await bob.getRun({ id: runs[0].id, cancel })).error).toContain("no run");
});

test.concurrent("execute_read_only reads, and no write gets through it by any spelling", async () => {
  const { replicas, received } = slowShop({ confirm: ["ship"] });
  const { client, call, questions } = await connect(replicas, { answer: () => APPROVE });
  const read = async (code) => JSON.parse((await call("execute_read_only", { code })).content[0].text);
  expect((await client.listTools()).tools[2]).toMatchObject({
    name: "execute_read_only",
    annotations: { readOnlyHint: true },
  });
  expect((await read("return shop.stock()")).output).toEqual({ left: 3 });
  for (const code of ["await shop.charge()", 'await shop["char" + "ge"]()', "await shop.ship()"]) {
    expect((await read(code)).error).toMatch(/read-only/);
  }
  expect([received, questions]).toEqual([["stock"], []]);
});

test.concurrent("the log counts the calls that failed though the script went on, and a failing onRun is reported", async () => {
  const { tools, tool } = shop();
  const [entries, diagnostics, password] = [[], [], "Lg7Qx2Vt9Kp4Zr8Wm3"];
  rememberSecrets({ LOG_PASSWORD: password });
  const gateway = gatewayOf([...tools, tool("fail", () => Promise.reject(new Error("no")))], {
    onRun: (entry) => Promise.reject(new Error(`${password} refused after ${entries.push(entry)}`)),
    onDiagnostic: ({ message }) => diagnostics.push(message),
  });
  const { execute } = await connect(gateway);
  expect((await execute("await shop.fail().catch(() => {}); return shop.stock()")).success).toBe(true);
  expect(entries).toMatchObject([{ outcome: "success", calls: 2, failedCalls: 1 }]);
  expect(diagnostics).toEqual(["onRun failed: [masked-secret:LOG_PASSWORD] refused after 1"]);
});
