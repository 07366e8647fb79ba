// Errors in V8's words, which models know and the sandbox's advice reads, and with a stack in V8's form.
import { hide } from "../members.ts";

interface Frame {
  getFileName(): string | null;
  getFunctionName(): string | null;
  getLineNumber(): number;
}

type PrepareStack = (error: Error, frames: Frame[]) => unknown;

const WORDING: [quickJs: RegExp, v8: string, kind?: ErrorConstructor][] = [
  [/^cannot read property 'Symbol.iterator' of (\w+)$/, "$1 is not iterable"],
  [/^cannot read property '(.*)' of (\w+)$/s, "Cannot read properties of $2 (reading '$1')"],
  [/^cannot set property '(.*)' of (\w+)$/s, "Cannot set properties of $2 (setting '$1')"],
  [/^not a (function|constructor)$/, "What was called is not a $1"],
  [/^(\S+) is not initialized$/, "Cannot access '$1' before initialization"],
  [/^cannot convert BigInt to number$/i, "Cannot mix BigInt and other types, use explicit conversions"],
  [/^circular reference$/, "Converting circular structure to JSON"],
  [/^empty array$/, "Reduce of empty array with no initial value"],
  [/^Date value is NaN$/, "Invalid time value"],
  [/^invalid array length$/, "Invalid array length"],
  [/^string too long$|^invalid string length$/, "Invalid string length", RangeError],
  [/^invalid array buffer length$/, "Array buffer allocation failed"],
  [/^BigInt is too large.*/, "Maximum BigInt size exceeded"],
  [/^could not load module.*/s, "Not supported", Error],
];

const errors = Error as unknown as { prepareStackTrace?: PrepareStack };
const { toString: headerOf } = Error.prototype;

export function installErrors(): void {
  // A frame would hand out the runtime's own functions.
  errors.prepareStackTrace = (_, [frame]) =>
    hide(Object.getPrototypeOf(frame), { getFunction: () => undefined, getThis: () => undefined });
  new Error();

  // QuickJS calls this for each error as it is made. A script's own function takes the property's place.
  errors.prepareStackTrace = (error, frames) => {
    if (error instanceof Error && error.name !== "Error") reword(error);
    if (errors.prepareStackTrace) return errors.prepareStackTrace(error, frames);
    let stack = headerOf.call(error);
    for (const frame of frames) stack += `\n    at ${frame.getFunctionName() || "<anonymous>"} (${placeOf(frame)})`;
    return stack;
  };
  hide(Error, { prepareStackTrace: undefined });
  Reflect.deleteProperty(globalThis, "InternalError");
}

function reword(error: Error): void {
  const found = WORDING.find(([pattern]) => pattern.test(error.message));
  if (!found) return;
  const [pattern, wording, kind] = found;
  hide(error, { message: error.message.replace(pattern, wording) });
  if (kind) Object.setPrototypeOf(error, kind.prototype);
}

/** Without a column: QuickJS gives that of some earlier part of the expression. */
function placeOf(frame: Frame): string {
  const file = frame.getFileName();
  return file ? `${file}:${frame.getLineNumber()}` : "<anonymous>";
}
