import { setTimeout as sleep } from "node:timers/promises";
import { createSandbox } from "@toolshape/sandbox";
import { historyIn } from "@toolshape/sandbox/history";
import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { memoryStore } from "@toolshape/store";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { as, tool } from "../sandbox/support.ts";
import { down, shop, statusesOf } from "./support.ts";

describe("the record", () => {
  test("has the caller, the code, each call, the writes' results and the output", async () => {
    const { replica } = shop();
    const code = "console.log('hi'); await look(); await save({ a: 1 }); await broken().catch(() => {}); pay({ n: 2 })";
    const { sandbox } = replica();
    const { id, paused } = await sandbox.run(code, as("ann"));
    expect(await replica().sandbox.getRun(id, as("ann"))).toMatchObject({ status: "paused", paused });
    await sandbox.resume(paused.id, { [paused.calls[0].id]: { approved: true, approver: "max" } }, as("ann"));

    const record = await replica().sandbox.getRun(id, as("ann"));
    expect(record).toMatchObject({ id, user: "ann", code, status: "succeeded", output: 2, logs: ["hi"] });
    expect(record).toMatchObject({ tools: { look: 1, save: 1, broken: 1, pay: 1 }, writes: 3, failedCalls: 1 });
    expect(record.toolCalls).toMatchObject([
      { name: "look", status: "completed" },
      { name: "save", args: { a: 1 }, result: { number: 1 }, isWrite: true },
      { status: "failed", error: "out of stock" },
      { name: "pay", approver: "max", result: 2 },
    ]);
    expect(record.toolCalls[0]).not.toHaveProperty("result");
  });

  test("is its caller's alone, and listed newest first, also without a store", async () => {
    const sandbox = createSandbox(shop().tools);
    const ids = [];
    for (const code of ["1", "save()", "throw 1"]) ids.unshift((await sandbox.run(code, as("ann"))).id);
    expect((await sandbox.listRuns(as("ann"))).map(({ id }) => id)).toEqual(ids);
    expect(await sandbox.listRuns({ ...as("ann"), limit: 1 })).toMatchObject([{ id: ids[0], status: "failed" }]);
    expect([await sandbox.listRuns(as("bob")), await sandbox.getRun(ids[0], as("bob"))]).toEqual([[], undefined]);
  });

  test("of everyone is listed by status, tool and time, whichever process made it", async () => {
    const { replica } = shop();
    const runs = await Promise.all(["ann", "bob", "cy"].map((name) => replica().sandbox.run("save()", as(name))));
    await sleep(2);
    const waiting = await replica().sandbox.run("pay()");
    const history = historyIn(replica().store);
    const listed = async (query) => (await history.list(query)).map(({ id }) => id).sort();
    const saves = runs.map(({ id }) => id).sort();
    expect(await listed({ tool: "save" })).toEqual(saves);
    expect(await listed({ status: "paused" })).toEqual([waiting.id]);
    expect(await listed({ before: (await history.get("local", waiting.id)).startedAt })).toEqual(saves);
  });

  test("holds no secret, and no more than its size", async () => {
    rememberSecrets({ SHOP_TOKEN: "s3cr3t-0123456789" });
    const { replica, saved } = shop();
    const code = `await save({ token: "s3cr3t-0123456789" }); await save({ text: "x".repeat(3e6) }); "y".repeat(5e6)`;
    const { id, output } = await replica().sandbox.run(code);
    const record = await replica().sandbox.getRun(id);
    expect([saved[0], output.length]).toEqual([{ token: "s3cr3t-0123456789" }, 5e6]);
    expect(JSON.stringify(record)).not.toContain("s3cr3t");
    expect(JSON.stringify(record).length).toBeLessThan(4.1e6);
    expect(record.toolCalls[1].argsLength).toBe(3_000_011);
  });

  test("expires after historyDays", async () => {
    const { sandbox } = shop().replica({ historyDays: 20 / 86_400_000 });
    const { id } = await sandbox.run("save()");
    await expect.poll(() => Promise.all([sandbox.getRun(id), sandbox.listRuns()])).toEqual([undefined, []]);
  });

  test("of the oldest runs goes once the history is past its size", async () => {
    const sandbox = createSandbox([]);
    const ids = [];
    while (ids.length < 12) ids.unshift((await sandbox.run("'x'.repeat(3e6)")).id);
    await expect.poll(async () => (await sandbox.listRuns()).length).toBeLessThanOrEqual(6);
    expect((await sandbox.listRuns({ limit: 5 })).map(({ id }) => id)).toEqual(ids.slice(0, 5));
  });

  test("of a run that only read is stored before the store closes", async () => {
    const memory = memoryStore();
    const keys = [];
    const store = { ...memory, set: (key, ...rest) => memory.set(key, ...rest).then(() => keys.push(key)) };
    const { id } = await createSandbox([], { store }).run("1");
    await store.close();
    expect(keys).toContain(`run:["local","${id}"]`);
  });
});

describe("a write is recorded before it is sent", () => {
  test("so that another process sees it while it runs, and can cancel the run", async () => {
    const { replica } = shop();
    const history = historyIn(replica().store);
    const onStart = vi.fn();
    const running = replica().sandbox.run("for (let n = 0; n < 20; n++) await save({ n }); hang()", { onStart });
    const [[id]] = onStart.mock.calls;
    await vi.waitUntil(async () => (await history.get("local", id))?.writes === 21, 20_000);
    expect(statusesOf(await history.get("local", id))).toEqual([...Array(20).fill("completed"), "running"]);
    expect(await history.cancel("local", id)).toMatchObject({ status: "failed", unknownCalls: 1 });
    expect((await running).error?.code).toBe("aborted");
  });

  test("in batches, and in the order made", async () => {
    const { replica, link, saved } = shop();
    await replica().sandbox.run("await Promise.all(Array.from({ length: 1000 }, (_, n) => save({ n })))");
    expect(saved).toEqual(Array.from({ length: 1000 }, (_, n) => ({ n })));
    expect(link.keys.length).toBeLessThan(60);
  });

  test("or not sent, with the reason", async () => {
    const { replica, link, saved } = shop();
    link.fault = down;
    const result = await replica().sandbox.run("await look(); await save()");
    expect(result.error?.message).toMatch(/not sent.*the disk is gone/);
    expect([statusesOf(result), saved]).toEqual([["completed", "skipped"], []]);
  });

  test("and no diagnostic shows the password of a store that fails", async () => {
    const { replica, link } = shop();
    const messages: string[] = [];
    link.fault = () => Promise.reject(new Error("redis://app:Pw12345abc@cache refused"));
    await replica({ onDiagnostic: ({ message }) => messages.push(message) }).sandbox.run("await look()");
    await expect.poll(() => messages.join()).toContain("Learned result types");
    expect(messages.join()).not.toContain("Pw12345abc");
  });

  test("but a read that is cut off is not counted as unknown", async () => {
    const stuck = tool("stuck", () => new Promise(() => {}), { annotations: { readOnlyHint: true } });
    const sandbox = createSandbox([stuck, ...shop().tools]);
    // Calls begin in order, so once `look` has answered, `stuck` has been sent.
    const { id } = await sandbox.run(`const controller = new AbortController();
      await Promise.all([stuck({}, { signal: controller.signal }), look().then(() => controller.abort())])`);
    expect(await sandbox.getRun(id)).toMatchObject({ failedCalls: 1, unknownCalls: 0 });
  });

  test("while a script that only reads does not wait for a store that hangs", async () => {
    const { replica, link } = shop();
    link.fault = () => new Promise(() => {});
    for (const options of [{}, { retryKey: "a" }, { awaitsDelivery: true }]) {
      expect((await replica().sandbox.run("look()", options)).output).toBe("seen");
    }
  });
});

test.each([
  ["await save()", /not sent.*no answer/],
  ["await pay()", /could not be paused.*no answer/],
  ["await keepValue(1)", /no answer/],
])("%s fails if a store never answers", async (code, message) => {
  const { replica, link, saved } = shop();
  const { sandbox } = replica({ learn: false, timeout: Infinity });
  await sandbox.run("1");
  link.fault = () => new Promise(() => {});
  const { setTimeout } = globalThis;
  const hurry = (callback, ms, ...rest) => setTimeout(callback, ms === 40_000 ? 20 : ms, ...rest);
  vi.stubGlobal("setTimeout", hurry);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect([(await sandbox.run(code)).error?.message, saved]).toEqual([expect.stringMatching(message), []]);
});

describe("a paused run", () => {
  test("still lists its earlier writes when the store is lost", async () => {
    const { replica, link } = shop();
    const { sandbox } = replica();
    const { id, paused } = await sandbox.run("await save(); pay()");
    link.fault = down;
    const result = await sandbox.resume(paused.id, true);
    expect([result.id, result.error?.code, statusesOf(result)]).toEqual([id, "unavailable", ["completed", "skipped"]]);
  });

  test("takes the first decision on each call, from a process without tools", async () => {
    const { replica, saved } = shop();
    const { id, paused } = await replica().sandbox.run("Promise.all([1, 2].map((n) => pay({ n }).catch(String)))");
    const history = historyIn(replica().store);
    const [first, second] = paused.calls.map((call) => call.id);
    await history.decide("local", paused.id, first, { approved: false, reason: "too much", approver: "max" });
    await history.decide("local", paused.id, second, { approved: true });
    expect(await history.decide("local", paused.id, first, { approved: true })).toBe(false);
    const { output } = await replica().sandbox.resume(paused.id, (await history.get("local", id)).decisions);
    expect([output, saved]).toEqual([[expect.stringContaining("too much"), 1], [{ n: 2 }]]);
    expect(await history.list({ status: "paused" })).toEqual([]);
  });

  test("is not resumed while the store cannot tell what has been decided", async () => {
    const memory = memoryStore();
    const read = vi.fn(memory.get).mockImplementationOnce(down);
    const { replica, saved } = shop({
      ...memory,
      get: (key) => (key.startsWith("run-decision:") ? read : memory.get)(key),
    });
    const { sandbox, store } = replica();
    const { paused } = await sandbox.run("pay()");
    await historyIn(store).decide("local", paused.id, paused.calls[0].id, { approved: false });
    expect((await sandbox.resume(paused.id, true)).error?.code).toBe("unavailable");
    expect([(await sandbox.resume(paused.id, true)).error?.code, saved]).toEqual(["approval_denied", []]);
  });

  describe("whose record can be seen before the store fails", () => {
    function failingLate(meanwhile) {
      const memory = memoryStore();
      const add = async (key, ...rest) => {
        if (!key.startsWith("paused-runs")) return memory.add(key, ...rest);
        const [{ id }] = await replica().sandbox.listRuns();
        await meanwhile((await replica().sandbox.getRun(id)).paused.id);
        return down();
      };
      const { replica, saved } = shop({ ...memory, add });
      return { replica, saved };
    }

    test("cannot be resumed once it is reported as failed", async () => {
      let pausedId: string;
      const { replica, saved } = failingLate((id) => (pausedId = id));
      expect((await replica().sandbox.run("pay()")).error?.code).toBe("unavailable");
      expect([(await replica().sandbox.resume(pausedId, true)).error?.code, saved]).toEqual(["unavailable", []]);
    });

    test("is not reported as failed once it has been resumed", async () => {
      const { replica, saved } = failingLate((id) => replica().sandbox.resume(id, true));
      const { sandbox } = replica();
      const { id, error } = await sandbox.run("pay()");
      expect([error?.code, (await sandbox.getRun(id)).status, saved.length]).toEqual(["paused", "succeeded", 1]);
    });
  });

  test("that failed to be stored does not land on top of its outcome", async () => {
    const memory = memoryStore();
    let late: Promise<void>;
    const set = (key, text, ttlMs) => {
      if (!text.includes('"status":"paused"')) return memory.set(key, text, ttlMs);
      if (!key.startsWith("run:")) return down();
      late = sleep(20).then(() => memory.set(key, text, ttlMs));
      return late;
    };
    const { replica } = shop({ ...memory, set });
    const { id, error } = await replica().sandbox.run("await save(); pay()");
    await late;
    expect([error?.code, (await replica().sandbox.getRun(id)).status]).toEqual(["unavailable", "failed"]);
  });

  test("can be cancelled, and then not resumed", async () => {
    const { replica, saved } = shop();
    const { id, paused } = await replica().sandbox.run("pay()");
    expect(await historyIn(replica().store).cancel("local", id)).toMatchObject({ status: "failed" });
    expect([(await replica().sandbox.resume(paused.id, true)).error?.code, saved]).toEqual(["aborted", []]);
  });

  test("leaves nothing behind that keeps a small store from taking the next", async () => {
    const { sandbox } = shop(memoryStore({ maxLength: 20_000 })).replica();
    for (let n = 0; n < 60; n++) {
      const { paused } = await sandbox.run("await save(); await pay(); 'x'.repeat(2000)");
      expect((await sandbox.resume(paused.id, true)).success).toBe(true);
    }
  });
});

test("tools get the application's context, and a run that may only read writes nothing", async () => {
  const { tools, saved } = shop();
  const tenant = tool("tenant", (_, { appContext }) => appContext.name, { annotations: { readOnlyHint: true } });
  const sandbox = createSandbox([...tools, tenant]);
  const result = await sandbox.run("await save().catch(() => {}); tenant()", {
    appContext: { name: "a" },
    readOnly: true,
  });
  expect([result.output, statusesOf(result), saved]).toEqual(["a", ["denied", "completed"], []]);
});

test("a listener that fails is reported, and changes nothing", async () => {
  const onDiagnostic = vi.fn();
  const { sandbox } = shop().replica({ onDiagnostic, onToolCall: down });
  expect((await sandbox.run("look()")).output).toBe("seen");
  expect(onDiagnostic.mock.calls).toMatchObject([[{ message: "onToolCall failed: the disk is gone" }]]);
});
