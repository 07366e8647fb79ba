import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { freePort } from "@toolshape/testing/free-port";
import { startRedis } from "@toolshape/testing/redis";
import { Replica, startCluster } from "../cluster.ts";

export interface Setup {
  url: URL;
  replicas: Replica[];
  /** The store's address, for reading the history. */
  store: string;
  /** Takes the store from the gateways, and gives the function that brings it back. */
  loseStore(): () => void;
  close(): Promise<void>;
}

// The type checker would be a child beside the workers.
const FLAGS = ["--no-type-check"];

export async function onSqlite(folder: string, ledgerUrl: string): Promise<Setup> {
  const [config, store] = [join(folder, "single.json"), join(folder, "store.db")];
  writeFileSync(config, JSON.stringify({ mcpServers: { ledger: { url: ledgerUrl } } }));
  const replica = new Replica(await freePort(), ["--config", config, "--store", store, ...FLAGS]);
  await replica.start();
  return {
    url: new URL(`http://127.0.0.1:${replica.port}/mcp`),
    replicas: [replica],
    store,
    // Every write fails at once, as on a disk that is full.
    loseStore() {
      const database = new DatabaseSync(store, { timeout: 10_000 });
      const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all();
      const rename = (from: string, to: string): void => {
        for (const { name } of tables) database.exec(`ALTER TABLE ${name}${from} RENAME TO ${name}${to}`);
      };
      rename("", "_lost");
      return () => {
        rename("_lost", "");
        database.close();
      };
    },
    close: () => replica.stop(),
  };
}

export async function behindNginx(folder: string, ledgerUrl: string): Promise<Setup> {
  const redis = await startRedis();
  const sockets = new Set<Socket>();
  let isCut = false;
  const cable = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(new URL(redis.url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from.setNoDelay());
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });
  await once(cable.listen(0, "127.0.0.1"), "listening");
  const overCable = `redis://127.0.0.1:${(cable.address() as AddressInfo).port}`;
  const { url, replicas, close } = await startCluster(folder, { ledger: { url: ledgerUrl } }, FLAGS, overCable);
  return {
    url,
    replicas,
    store: redis.url,
    loseStore() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
      return () => {
        isCut = false;
      };
    },
    async close() {
      await close();
      cable.close();
      await redis.close();
    },
  };
}
