// isolated-vm reports a rejection that has no handler when a turn ends, but not that it gets one later. That is common:
// a script starts several things and awaits them one by one, and the second fails while the first is awaited.
import { messageOf } from "@toolshape/schema-ast/internal";
import { scriptFrame } from "../wire/place.ts";

interface Rejection {
  message: string;
  stack?: string;
}

const { then } = Promise.prototype;

/** The report is a copy, so a rejection is known by its message and place. */
const unhandled = new Map<string, Rejection>();
let isWatching = false;
let isProbing = false;

export function firstUnhandled(): Rejection | undefined {
  return unhandled.values().next().value;
}

export function noteUnhandled(rejection: Rejection): void {
  unhandled.set(keyOf(rejection), rejection);
  if (isWatching) return;
  isWatching = true;
  // `await`, `then` and `Promise.all` all read a promise's constructor.
  Reflect.defineProperty(Promise.prototype, "constructor", { get: onObserved });
}

function onObserved(this: unknown): PromiseConstructor {
  if (isProbing || !(this instanceof Promise)) return Promise;
  isProbing = true;
  try {
    then.call(this, undefined, (reason) => unhandled.delete(keyOf(reason)));
  } finally {
    isProbing = false;
  }
  return Promise;
}

function keyOf(reason: unknown): string {
  return `${messageOf(reason)}${scriptFrame(reason)?.text}`;
}
