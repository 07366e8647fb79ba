import { messageOf, toJsonValue, type ValueVisitor } from "@toolshape/schema-ast/internal";
import type { Limits } from "../../limits.ts";
import { isOrdinaryNumber, type Mark } from "../wire/marks.ts";
import { halt, withCode } from "./errors.ts";
import { knowsLongNumbers } from "./long-numbers.ts";
import type { Marker } from "./values.ts";

/** Parsed, `{}` takes twenty times its length, so length alone would not protect the host's heap. */
const MAX_OBJECTS = 2_000_000;

/** JSON this short cannot hold many objects, so they are not counted. */
const SHORT_JSON_LENGTH = 256;

const { stringify } = JSON;

/** Serializes values that share one limit of length and objects. Each value's marks go into `marks`. */
export function createSerializer(
  { maxPayloadLength }: Limits,
  what: string,
): (value: unknown, subject: string, marks: Mark[], markOf: Marker) => string | undefined {
  let length = 0;
  let objects = 0;
  const exceed = (amount: string): never =>
    halt("payload_too_large", `${what} may hold at most ${amount}. Filter or summarise the data.`);

  const visitorFor =
    (marks: Mark[], markOf: Marker): ValueVisitor =>
    (member, path) => {
      const mark = markOf(member, path);
      if (typeof mark === "string") return mark;
      if (mark) {
        marks.push(mark);
        length += stringify(mark).length;
      }
      const isCounted = mark || (typeof member === "object" && member !== null);
      if (isCounted && ++objects > MAX_OBJECTS) exceed(`${MAX_OBJECTS} objects and arrays`);
      return undefined;
    };

  return (value, subject, marks, markOf) => {
    let json: string | undefined;
    try {
      json =
        (knowsLongNumbers ? undefined : toShortJson(value)) ?? stringify(toJsonValue(value, visitorFor(marks, markOf)));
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
    const isOrdinary = typeof member === "number" && isOrdinaryNumber(member);
    if (!isShortText && !isOrdinary && typeof member !== "boolean") return undefined;
  }
  const json = stringify(value);
  return json.length <= SHORT_JSON_LENGTH ? json : undefined;
}
