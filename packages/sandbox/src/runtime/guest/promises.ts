// Which promises were rejected and never handled, and which were races. An engine's own report will not do:
// isolated-vm tells only of a turn's first rejection, forgets one that is garbage-collected, and never takes one back.
import { messageOf } from "@toolshape/schema-ast/internal";
import { scriptFrame } from "../wire/place.ts";
import { timersSet } from "./timers.ts";

/** The script's `Promise` is a proxy of this. */
export const NativePromise: PromiseConstructor = Promise;

const { prototype } = NativePromise;
const { then } = prototype;
const { getPrototypeOf } = Object;
const OBSERVED = Symbol("observed");
const SETTLED = NativePromise.resolve();

type Watched = Promise<unknown> & { [OBSERVED]?: true };
type Method = (this: unknown, ...args: unknown[]) => unknown;

/** Made since the last promise job. Most are awaited at once, and then need no watching. */
let fresh: Watched[] = [];
/** The reasons, by promise. What only the engine has reported is a copy, and is known by its message and place. */
const unhandled = new Map<Watched | string, unknown>();
let hasRejected = false;
let hasEngineReported = false;
let observations = 0;
/** Set while a promise is touched without handling it. */
let isQuiet = false;
let isTracking = true;

export function unhandledReasons(): unknown[] {
  return [...unhandled.values()];
}

export function hasUnhandled(): boolean {
  return unhandled.size > 0;
}

/** Notes the promise's rejection, unless something handles it. The worker makes each async function call this. */
export function track<Value>(promise: Value): Value {
  if (fresh.push(promise as Watched) === 1) peek(SETTLED, watchFresh);
  return promise;
}

/** For a promise that is made out of sight of `track`, as by code that an alias of `eval` has run. */
export function noteEngineReport(rejection: { message: string; stack?: string }): void {
  hasEngineReported = true;
  noteUnhandled(keyOf(rejection), rejection);
}

function noteUnhandled(key: Watched | string, reason: unknown): void {
  hasRejected = true;
  unhandled.set(key, reason);
}

/** @param onRace is told of each race as it is set up, and gives what to call when it is decided. */
export function watchPromises(onRace: () => () => void): void {
  const watchRace = <Value>(race: Value): Value => {
    const onDecided = onRace();
    peek(race as Watched, onDecided, onDecided);
    return race;
  };
  /** Its timer is out of sight. But a sleep is fulfilled, so one that a timer rejects is a time limit. */
  const watchGuard = <Value>(guard: Value): Value => {
    peek(guard as Watched, undefined, onRace());
    return guard;
  };
  const watched: PromiseConstructor = new Proxy(NativePromise, {
    construct(_, args, target) {
      const [observedBefore, setBefore] = [observations, timersSet()];
      const promise = track(Reflect.construct(NativePromise, args, target === watched ? NativePromise : target));
      if (observations === observedBefore) return promise;
      // A promise that waits for both a timer and another promise is a race by hand.
      return timersSet() > setBefore ? watchRace(promise) : watchGuard(promise);
    },
  });
  const wrap = (owner: object, names: string[], around: (call: () => unknown) => unknown): void => {
    for (const name of names) {
      const native: Method | undefined = Reflect.get(owner, name);
      const wrapped: Method = function (...args) {
        return around(() => native?.apply(this === watched ? NativePromise : this, args));
      };
      if (native) Reflect.set(owner, name, wrapped);
    }
  };
  globalThis.Promise = watched;
  // `await`, `then` and `Promise.all` all read a promise's constructor.
  Reflect.defineProperty(prototype, "constructor", { get: onObserved });
  // biome-ignore lint/suspicious/noThenProperty: it is the one of promises
  prototype.then = function (this: Watched, onFulfilled: never, onRejected: never) {
    // A subclass has a constructor of its own, but is always awaited through this.
    if (!isNative(this)) onObserved.call(this);
    const derived = then.call(this, onFulfilled, onRejected);
    return isTracking ? track(derived) : derived;
  } as typeof then;
  const { resolve } = NativePromise;
  NativePromise.resolve = function (this: unknown, value: unknown) {
    const Maker = this === watched ? NativePromise : this;
    // The built-in gives such a promise back too, but only after a look at its constructor.
    if (Maker === NativePromise && value && getPrototypeOf(value) === prototype) return value;
    return track(resolve.call(Maker, value));
  } as typeof resolve;
  wrap(NativePromise, ["reject", "try"], (call) => track(call()));
  wrap(NativePromise, ["all", "allSettled"], (call) => track(untracked(call)));
  wrap(NativePromise, ["race", "any"], (call) => watchRace(track(untracked(call))));
  wrap(NativePromise, ["withResolvers"], (call) => {
    const made = call() as { promise: unknown };
    watchGuard(track(made.promise));
    return made;
  });
  wrap(Array, ["fromAsync"], (call) => track(call()));
  wrap(Object.getPrototypeOf(async function* () {}).prototype, ["next", "return", "throw"], (call) => track(call()));
}

function isNative(value: unknown): boolean {
  return typeof value === "object" && value !== null && getPrototypeOf(value) === prototype;
}

/** For code whose own `then`s cannot lose a rejection, as that of `Promise.all`. */
export function untracked<Value>(call: () => Value): Value {
  const before = isTracking;
  isTracking = false;
  try {
    return call();
  } finally {
    isTracking = before;
  }
}

function watchFresh(): void {
  const promises = fresh;
  fresh = [];
  for (const promise of promises) {
    if (promise[OBSERVED]) continue;
    peek(promise, undefined, (reason) => promise[OBSERVED] || noteUnhandled(promise, reason));
  }
}

function onObserved(this: Watched): PromiseConstructor {
  if (isQuiet || this === prototype) return NativePromise;
  this[OBSERVED] = true;
  observations++;
  if (!hasRejected) return NativePromise;
  unhandled.delete(this);
  if (hasEngineReported) peek(this, undefined, (reason) => unhandled.delete(keyOf(reason)));
  return NativePromise;
}

/** Learns a promise's outcome, without counting as its handler. */
function peek(promise: Watched, onFulfilled?: () => void, onRejected?: (reason: unknown) => unknown): void {
  if (!(promise instanceof NativePromise)) return;
  // `then` must not run a subclass's constructor.
  const isDisguised = !isNative(promise) && Reflect.defineProperty(promise, "constructor", { configurable: true });
  isQuiet = true;
  try {
    then.call(promise, onFulfilled, onRejected);
  } finally {
    isQuiet = false;
    if (isDisguised) Reflect.deleteProperty(promise, "constructor");
  }
}

function keyOf(reason: unknown): string {
  return `${messageOf(reason)}${scriptFrame(reason)?.text}`;
}
