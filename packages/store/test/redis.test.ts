import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createSecureContext, createServer as createTlsServer } from "node:tls";
import { createClient } from "@redis/client";
import { freePort } from "@toolshape/testing/free-port";
import { startRedis } from "@toolshape/testing/redis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openRedis } from "../src/redis.ts";
import { inProcess, opened, REDIS, scratchFile } from "./support.ts";

async function started(port, ...flags) {
  const redis = await startRedis(port, ...flags);
  onTestFinished(redis.close);
  return redis;
}

/** An address that leads to `target`, as a DNS name or a load balancer does. */
async function addressOf(redis, server = createServer(), event = "connection") {
  const pairs = [];
  const address = {
    target: redis,
    /** The connections that are open now pass no more answers on. */
    silence: () => pairs.map(([near, far]) => far.unpipe(near)),
    hangUp: () => pairs.flat().map((socket) => socket.destroy()),
  };
  server.on(event, (near) => {
    const far = connect(new URL(address.target.url).port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {});
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void (server.close() && address.hangUp()));
  const { port } = server.address();
  return Object.assign(address, { port, url: `redis://127.0.0.1:${port}` });
}

async function ask({ url }, ...command) {
  const client = await createClient({ url }).connect();
  return client.sendCommand(command).finally(() => client.destroy());
}

async function impatient({ url }) {
  const store = await openRedis(url, 2000);
  onTestFinished(() => store.close());
  return store;
}

test("an address where nothing listens fails, without its password", async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const { message } = await opened(`redis://:hunter2@${host}`).catch((error) => error);
  expect(message).toBe(`The Redis store at ${host} cannot be used: connect ECONNREFUSED ${host}`);
});

test("a password with a bare % is answered with the way out", async () => {
  await expect(opened(`redis://:100%@127.0.0.1:${await freePort()}`)).rejects.toThrow("Percent-encode");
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

  test.each([
    ["already leads", 0],
    ["will soon lead", 300],
  ])("follows a failover, where the address %s to the new primary", async (_, delay) => {
    const [first, second] = await Promise.all([started(), started()]);
    const address = await addressOf(first);
    const store = await opened(address.url);
    await ask(first, "REPLICAOF", "127.0.0.1", `${await freePort()}`);
    setTimeout(() => Object.assign(address, { target: second }), delay);
    const wins = await Promise.all(["a", "b", "c"].map((text) => store.add("k", text)));
    expect(wins.filter(Boolean)).toHaveLength(1);
    expect(await ask(second, "GET", "toolshape:k")).toBe("abc"[wins.indexOf(true)]);
  });

  test("that stays a replica says so", async () => {
    const store = await impatient(await started(undefined, "--replicaof", "127.0.0.1", `${await freePort()}`));
    await expect(store.set("k", "x")).rejects.toThrow(/READONLY/);
  });

  test("loses no write to a connection that went silent while it was idle", async () => {
    const address = await addressOf(await started());
    const store = await impatient(address);
    address.silence();
    await sleep(300);
    expect(await store.add("k", "x")).toBe(true);
  });

  test.each(["silence", "hangUp"])("does not repeat a write whose answer is lost by %s", async (loss) => {
    const redis = await started();
    const address = await addressOf(redis);
    const store = await (loss === "silence" ? impatient(address) : opened(address.url));
    await store.get("k");
    const outcomes = Promise.allSettled([store.get("k"), store.add("k", "x")]);
    address.silence();
    await expect.poll(() => ask(redis, "GET", "toolshape:k")).toBe("x");
    address[loss]();
    const [read, write] = await outcomes;
    expect(write.reason).toMatchObject({ code: "unavailable" });
    expect(read.status).toBe(loss === "hangUp" ? "fulfilled" : "rejected");
    expect(await store.get("k")).toBe("x");
  });

  test("needs no HELLO, and no command but GET, SET and DEL", async () => {
    const user = ["--user", "app", "on", ">pass", "~toolshape:*", "+get", "+set", "+del"];
    const { url } = await started(undefined, "--rename-command", "HELLO", "", ...user);
    const store = await opened(url.replace("//", "//app:pass@"));
    await store.set("k", "é");
    expect(await store.get("k")).toBe("é");
    await store.delete("k");
  });

  test("is reached through an endpoint that has a certificate only for a client that names it", async () => {
    const pem = scratchFile("localhost.pem");
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", `${pem}.key`, "-out", pem], { stdio: "ignore" });
    const context = createSecureContext({ cert: readFileSync(pem), key: readFileSync(`${pem}.key`) });
    const endpoint = createTlsServer({ SNICallback: (name, done) => done(null, name === "localhost" && context) });
    const { port } = await addressOf(await started(), endpoint, "secureConnection");
    const program = `const store = await api.openStore("rediss://localhost:${port}");
      console.log(await store.add("k", "x"));
      await store.close();`;
    await expect(inProcess(program)).rejects.toThrow(/self.signed/);
    vi.stubEnv("NODE_EXTRA_CA_CERTS", pem);
    onTestFinished(() => vi.unstubAllEnvs());
    expect((await inProcess(program)).stdout).toContain("true");
  });

  test("is full at its memory limit", async () => {
    const store = await opened((await started(undefined, "--maxmemory", "1")).url);
    await expect(store.set("k", "x")).rejects.toMatchObject({ code: "full" });
  });
});
