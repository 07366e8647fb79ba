import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { freePort } from "./free-port.ts";

export interface RunningRedis {
  url: string;
  close(): Promise<void>;
}

/** A real Redis on loopback, which writes no file. `REDIS_SERVER` names another program, such as valkey-server. */
export async function startRedis(port?: number, ...flags: string[]): Promise<RunningRedis> {
  port ??= await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", tmpdir(), ...flags];
  const redis = spawn(process.env.REDIS_SERVER ?? "redis-server", args, { stdio: ["ignore", "pipe", "inherit"] });
  const stop = (): boolean => redis.kill();
  process.once("exit", stop);
  const ended = once(redis, "close").finally(() => process.off("exit", stop));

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
