// Who reads a member of a result: the script, the model that is shown it, or the runtime that only passes it on.
import { scriptSource } from "./script-source.ts";

let reader: "script" | "model" | "runtime" = "script";

/** A script that never names the member only copies it, as with a spread. */
export function isLookingAt(key: string): boolean {
  return reader === "model" || (reader === "script" && scriptSource.includes(key));
}

export function withoutLooking<Value>(read: () => Value): Value {
  return readAs("runtime", read);
}

export function whileShowing<Value>(read: () => Value): Value {
  return readAs("model", read);
}

function readAs<Value>(who: typeof reader, read: () => Value): Value {
  const before = reader;
  reader = who;
  try {
    return read();
  } finally {
    reader = before;
  }
}
