import type { Limits } from "../limits.ts";
import type { RunErrorCode } from "../types.ts";
import { messageOf } from "../wire/message-of.ts";
import { ToHost } from "../wire/protocol.ts";
import { toJson } from "../wire/to-json.ts";
import { postFailure } from "./bridge.ts";
import { withCode } from "./errors.ts";

/** Parsed, `{}` takes twenty times its length, so length alone would not protect the host's heap. */
const MAX_OBJECTS = 2_000_000;

/** Too short to hold many objects, even behind a getter, so these go uncounted. */
const SHORT_JSON_LENGTH = 256;

const { stringify } = JSON;

let isHalted = false;

/** Has the host cut the run off, which no `catch` can prevent. */
export function halt(code: RunErrorCode, message: string): never {
  const error = new RangeError(message);
  if (!isHalted) postFailure(ToHost.halted, code, message, { stack: error.stack });
  isHalted = true;
  throw error;
}

/** Serializes values that share one allowance of length and objects. */
export function createSerializer(
  { maxPayloadLength }: Limits,
  allowance: string,
): (value: unknown, subject: string) => string | undefined {
  let length = 0;
  let objects = 0;
  const exceed = (amount: string): never =>
    halt("payload_too_large", `${allowance} may hold at most ${amount}. Filter or summarise the data.`);
  const countObject = (): void => {
    if (++objects > MAX_OBJECTS) exceed(`${MAX_OBJECTS} objects and arrays`);
  };

  return (value, subject) => {
    let json: string | undefined;
    try {
      json = toShortJson(value) ?? toJson(value, countObject);
    } catch (error) {
      throw withCode("not_serializable", new TypeError(`${subject} cannot be written as JSON: ${messageOf(error)}.`));
    }
    length += json?.length ?? 0;
    if (length > maxPayloadLength) exceed(`${maxPayloadLength} characters of JSON`);
    return json;
  };
}

/** Most arguments are a few scalars, for which JSON.stringify alone is several times faster. */
function toShortJson(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype)
    return undefined;
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    const isShortText = typeof member === "string" && member.length <= SHORT_JSON_LENGTH;
    if (!isShortText && typeof member !== "number" && typeof member !== "boolean") return undefined;
  }
  const json = stringify(value);
  return json.length <= SHORT_JSON_LENGTH ? json : undefined;
}
