import { isReplayingClock, now, skipTo, unrecordedNow } from "./clock.ts";

type Callback = (...args: unknown[]) => void;

interface Timer {
  id: number;
  due: number;
  delay: number;
  repeats: boolean;
  /** For how long the chain of work that set it will have slept since the script's end. */
  slept: number;
  run(): void;
}

/** After the script's end, the run waits no longer than this for a timer, and no chain of work sleeps on past it. */
const GRACE_MS = 5000;

/** By due time, from `head` on. A cleared timer stays here until its turn, but is no longer active. */
const queue: Timer[] = [];
let head = 0;
/** Those that were set by a chain whose grace was over. They never fire. */
const spent: Timer[] = [];
const active = new Set<number>();
let lastId = 0;
let hasScriptEnded = false;
/** Of the chain that is running. A call remembers it, so that its chain goes on counting after the reply. */
export let slept = 0;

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

function schedule(repeats: boolean, callback: Callback, given: unknown, args: unknown[]): number {
  if (typeof callback !== "function") throw new TypeError("A timer's first argument must be a function.");
  const id = ++lastId;
  const delay = Math.max(Number(given) || 0, 0);
  const wait = (): void => {
    // Each sleep counts for at least a millisecond, so that every chain ends.
    const timer = { id, due: now() + delay, delay, repeats, slept: hasScriptEnded ? slept + (delay || 1) : 0, run };
    if (slept < GRACE_MS) enqueue(timer);
    else spent.push(timer);
  };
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

export function timersSet(): number {
  return lastId;
}

export function hasTimers(): boolean {
  return active.size > 0;
}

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
  slept = timer.slept;
  timer.run();
}

export function beginGrace(): void {
  hasScriptEnded = true;
}

export function continueChain(sleptBefore: number): void {
  slept = sleptBefore;
}

/** Sets the clock forward to the next leftover timer, and tells whether there is one within the grace. */
export function skipToNextTimer(): boolean {
  const next = nextTimer();
  // A run that is replayed went on from here, whatever the time is now.
  if (!next || (next.due - unrecordedNow() > GRACE_MS && !isReplayingClock())) return false;
  skipTo(Math.ceil(next.due));
  return true;
}

/** Takes all timers that are still set. */
export function takeTimers(): Pick<Timer, "delay" | "repeats" | "run">[] {
  const timers = [...queue.splice(head), ...spent.splice(0)].filter(({ id }) => active.has(id));
  return timers.map((timer) => ({ ...timer, run: () => active.has(timer.id) && timer.run() }));
}

/** Timers stand still while a run is paused, or every guard against a slow call would fire on the resume. */
export function postponeTimers(milliseconds: number): void {
  for (const timer of queue) timer.due += milliseconds;
}
