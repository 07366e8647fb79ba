import { freePort } from "@toolshape/testing/free-port";
import { startRedis } from "@toolshape/testing/redis";
import { describe, expect, onTestFinished, test } from "vitest";
import { opened, REDIS } from "./support.ts";

async function started(port, ...flags) {
  const redis = await startRedis(port, ...flags);
  onTestFinished(redis.close);
  return redis;
}

test("an address where nothing listens fails, without its password", async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const { message } = await opened(`redis://:hunter2@${host}`).catch((error) => error);
  expect(message).toBe(`The Redis store at ${host} cannot be used: connect ECONNREFUSED ${host}`);
});

describe.runIf(REDIS)("a Redis of its own", () => {
  test("takes a password, and says when it is wrong", async () => {
    const { url } = await started(undefined, "--requirepass", "p@ss");
    await expect(opened(url.replace("//", "//:wrong@"))).rejects.toThrow(/WRONGPASS/);
    await expect(opened(url)).rejects.toThrow(/NOAUTH/);
    expect(await (await opened(url.replace("redis://", "valkey://:p%40ss@"))).add("k", "x")).toBe(true);
  });

  test("is used again after a restart", async () => {
    const port = await freePort();
    const first = await started(port);
    const store = await opened(first.url);
    await first.close();
    await started(port);
    expect(await store.add("k", "x")).toBe(true);
  });

  test("is full at its memory limit", async () => {
    const store = await opened((await started(undefined, "--maxmemory", "1")).url);
    await expect(store.set("k", "x")).rejects.toMatchObject({ code: "full" });
  });
});
