// U+FFFD stands where bytes could not be decoded, as when a Latin-1 file is read as UTF-8. To write it back loses them.
import { findNested } from "@toolshape/schema-ast/internal";
import type { Call } from "../runtime/wire/protocol.ts";

const REPLACEMENT = "\uFFFD";
const SPELLED = /\uFFFD|fffd|65533/i;

export const LOSSY_RESULT =
  "Its result has U+FFFD where characters could not be decoded: the source may not be UTF-8. Read it as bytes if a " +
  "tool can, and decode those with TextDecoder. Writing this text back would destroy the characters.";

export const LOSSY_WRITE =
  "They have U+FFFD in place of characters that could not be decoded, and writing that would destroy the originals. " +
  "Read the source as bytes or in its own encoding. If this is meant, call tool(args, { allowLossyText: true }).";

export function isLossy(json: string | undefined): boolean {
  return json?.includes(REPLACEMENT) ?? false;
}

/** A script that was given no such character, and spells one itself, means it. */
export function writesLossyText([, , args, marks]: Call, code: string, wasGivenAny: boolean): boolean {
  if (marks?.some(([, kind]) => kind === "lossy")) return false;
  const found = findNested(args, (value) => typeof value === "string" && isLossy(value));
  return found !== undefined && (wasGivenAny || !SPELLED.test(code));
}
