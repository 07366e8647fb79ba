import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./free-port.ts";

export interface RunningRedis {
  url: string;
  close(): Promise<void>;
}

/** A real Redis on loopback, which starts empty. `REDIS_SERVER` names another program, such as valkey-server. */
export async function startRedis(port?: number, ...flags: string[]): Promise<RunningRedis> {
  port ??= await freePort();
  // A replica saves what it is sent, and any Redis loads the file that it finds.
  const folder = mkdtempSync(join(tmpdir(), "toolshape-redis-"));
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", folder, ...flags];
  const redis = spawn(process.env.REDIS_SERVER ?? "redis-server", args, { stdio: ["ignore", "pipe", "inherit"] });
  const stop = (): boolean => redis.kill();
  process.once("exit", stop);
  const ended = once(redis, "close").finally(() => {
    process.off("exit", stop);
    rmSync(folder, { recursive: true, force: true });
  });

  let log = "";
  await new Promise<void>((resolve, reject) => {
    redis.stdout.on("data", (text) => {
      log += text;
      if (log.includes("Ready to accept connections")) resolve();
    });
    ended.then(() => reject(new Error(`Redis did not start:\n${log}`)), reject);
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    async close(): Promise<void> {
      stop();
      await ended;
    },
  };
}
