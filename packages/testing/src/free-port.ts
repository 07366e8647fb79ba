import { setTimeout as sleep } from "node:timers/promises";
import { listenOnLoopback } from "./loopback.ts";

/** A port on loopback for a program that cannot choose one itself. */
export async function freePort(): Promise<number> {
  const { url, close } = await listenOnLoopback(() => {});
  await close();
  return Number(new URL(url).port);
}

/** Waits for a server that we started to answer at all. */
export async function untilAnswering(url: string): Promise<void> {
  for (let attempt = 0; attempt < 300; attempt++) {
    if (await fetch(url, { method: "HEAD" }).catch(() => false)) return;
    await sleep(100);
  }
  throw new Error(`Nothing answers at ${url}.`);
}
