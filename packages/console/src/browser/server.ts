// The page's requests to its console.
import { parseJson } from "@toolshape/schema-ast/internal";
import type { RunRef } from "../desk.ts";

const BASE = `${location.pathname.replace(/\/$/, "")}/-/`;
const KEY_ITEM = `toolshape-key ${BASE}`;
const PATIENCE_MS = 30_000;
const REST_MS = { least: 1000, hidden: 5000, most: 10_000 };
/** A slow answer is followed by a rest so many times as long. */
const REST_FACTOR = 10;

export class Refusal extends Error {
  /** 0 if the console did not answer. */
  readonly status: number;
  readonly details: { pairs?: boolean; signInUrl?: string };

  constructor(status: number, { message, ...details }: { message: string }) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

/** With a body, it is a POST. @throws Refusal */
export function request<Value>(path: string, body?: unknown): Promise<Value> {
  return send(path, body, readJson);
}

/** @throws Refusal */
export function requestFile(path: string): Promise<Blob> {
  return send(path, undefined, (response) => (response.ok ? response.blob() : readJson(response)));
}

async function readJson(response: Response): Promise<unknown> {
  return parseJson(await response.text());
}

async function send<Value>(
  path: string,
  body: unknown,
  read: (response: Response) => Promise<unknown>,
): Promise<Value> {
  let status = 0;
  let value: unknown;
  try {
    const response = await fetch(BASE + path, {
      headers: { "content-type": "application/json", "toolshape-key": localStorage.getItem(KEY_ITEM) ?? "" },
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
    });
    value = await read(response);
    status = response.status;
  } catch {
    value = { message: "The console does not answer. Its gateway or command may have ended." };
  }
  if (status !== 200) throw new Refusal(status, value as Error);
  return value as Value;
}

export function pathOf({ caller, id }: RunRef): string {
  return `runs/${encodeURIComponent(caller)}/${encodeURIComponent(id)}`;
}

export async function pair(code: string): Promise<void> {
  localStorage.setItem(KEY_ITEM, (await request<{ key: string }>("pair", code)).key);
}

/** Runs `look` now and then again and again, until the signal aborts. The function that it gives skips the rest. */
export function keepLooking(look: () => Promise<void>, signal?: AbortSignal): () => void {
  let wake = (): void => {};
  let isWanted = false;
  function lookNow(): void {
    isWanted = true;
    wake();
  }
  document.addEventListener("visibilitychange", lookNow, { signal });
  void (async () => {
    while (!signal?.aborted) {
      isWanted = false;
      const began = performance.now();
      await look();
      const least = document.hidden ? REST_MS.hidden : REST_MS.least;
      const restMs = Math.min(Math.max(least, REST_FACTOR * (performance.now() - began)), REST_MS.most);
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, isWanted ? 0 : restMs);
      });
    }
  })();
  return lookNow;
}
