import { now, skipTo } from "./clock.ts";

type Callback = (...args: unknown[]) => void;

interface Timer {
  id: number;
  due: number;
  /** How many timers led to this one, each set by the one before. Each round of an interval counts. */
  depth: number;
  run(): void;
}

/** After a chain of this many leftover timers without a call, as from an interval, the chain is given up. */
const MAX_IDLE_DEPTH = 1000;

/** By due time, from `head` on. A cleared timer stays here until its turn, but is no longer active. */
const queue: Timer[] = [];
let head = 0;
const active = new Set<number>();
let lastId = 0;
/** The depth that a new timer gets, and the greatest so far. */
let depth = 0;
let deepest = 0;
/** While leftover timers are tried out: the depth that they count from, and those that were given up on. */
let trial: { from: number; idle: Timer[] } | undefined;

function enqueue(timer: Timer): void {
  let low = head;
  for (let high = queue.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((queue[middle] as Timer).due <= timer.due) low = middle + 1;
    else high = middle;
  }
  queue.splice(low, 0, timer);
}

function dequeue(): Timer {
  const timer = queue[head++] as Timer;
  if (2 * head > queue.length) head -= queue.splice(0, head).length;
  return timer;
}

function schedule(repeats: boolean, callback: Callback, delay: unknown, args: unknown[]): number {
  if (typeof callback !== "function") throw new TypeError("A timer's first argument must be a function.");
  const id = ++lastId;
  const wait = (): void => enqueue({ id, due: now() + Math.max(Number(delay) || 0, 0), depth, run });
  const run = (): void => {
    if (repeats) wait();
    else active.delete(id);
    callback(...args);
  };
  active.add(id);
  wait();
  return id;
}

function clear(id: number): void {
  active.delete(id);
}

export const timerGlobals = {
  setTimeout: (callback: Callback, delay?: number, ...args: unknown[]): number =>
    schedule(false, callback, delay, args),
  setInterval: (callback: Callback, delay?: number, ...args: unknown[]): number =>
    schedule(true, callback, delay, args),
  clearTimeout: clear,
  clearInterval: clear,
  queueMicrotask: (callback: Callback): void => void Promise.resolve().then(() => callback()),
};

function nextTimer(): Timer | undefined {
  while (queue[head] && !active.has((queue[head] as Timer).id)) dequeue();
  return queue[head];
}

/** Milliseconds until the next timer is due, if there is one. */
export function nextTimerDelay(): number | undefined {
  const next = nextTimer();
  return next && Math.max(next.due - now(), 0);
}

export function fireNextTimer(): void {
  if (nextTimerDelay() !== 0) return;
  const timer = dequeue();
  depth = Math.max(timer.depth, trial?.from ?? 0) + 1;
  deepest = Math.max(deepest, depth);
  timer.run();
}

/** Sets the clock forward to the next leftover timer that may still lead to a call, and tells whether there is one. */
export function skipToNextTimer(): boolean {
  trial ??= { from: deepest, idle: [] };
  let next = nextTimer();
  for (; next && next.depth - trial.from > MAX_IDLE_DEPTH; next = nextTimer()) trial.idle.push(dequeue());
  if (!next || !Number.isFinite(next.due)) return false;
  skipTo(Math.ceil(next.due));
  return true;
}

/** A call was made after all, so every timer runs again. */
export function stopSkipping(): void {
  trial?.idle.forEach(enqueue);
  trial = undefined;
}

/** Timers stand still while a run is paused, or every guard against a slow call would fire on the resume. */
export function postponeTimers(milliseconds: number): void {
  for (const timer of queue) timer.due += milliseconds;
}
