import { messageOf } from "@toolshape/schema-ast/internal";
import type { GuestFailure } from "../guest/bridge.ts";
import { LINE_BREAK, placeInCode, scriptFrame } from "../wire/place.ts";
import type { Failure } from "../wire/protocol.ts";
import type { Edits } from "./script/edits.ts";

const MAX_MESSAGE_LENGTH = 20_000;
const MAX_OTHER_LENGTH = 300;
/** Characters that are quoted on each side of a syntax error. */
const QUOTED_LENGTH = 60;

/** What the isolate reports, bounded, and with its place in the code as it was written. */
export function locateFailure(failure: GuestFailure, written: string, ran: Edits): Failure {
  const { code, message, missing, others = [], unlisted } = failure;
  const placeOf = ({ stack }: Pick<GuestFailure, "stack">) => {
    const frame = scriptFrame({ stack });
    return frame && placeInCode(written, ran.source, ran.placeBefore(frame));
  };
  const lines = others.map((other) => {
    const line = placeOf(other)?.line;
    return `Also unhandled${line ? `, at line ${line}` : ""}: ${shorten(other.message, MAX_OTHER_LENGTH)}`;
  });
  if (unlisted) lines.push(`And ${unlisted} more unhandled.`);
  const whole = [shorten(message), ...lines].join("\n");
  return withQuote({ code, message: whole, missing: missing && shorten(missing), ...placeOf(failure) }, written);
}

/** A model cannot count lines and columns, so a syntax error shows its place. */
export function withQuote(failure: Failure, written: string): Failure {
  const { code, line, column } = failure;
  const text = code === "syntax_error" && line ? written.split(LINE_BREAK)[line - 1] : undefined;
  if (text === undefined) return failure;
  const at = (column ?? 1) - 1;
  const start = Math.max(at - QUOTED_LENGTH, 0);
  // A word that is cut goes whole, since the end of a secret would not be known for one.
  const lead = start > 0 ? `…${text.slice(start - 1, at).replace(/^[\w+/=.-]*.?/, "")}` : text.slice(0, at);
  const before = lead.trimStart();
  const quote = `${before}${shorten(text.slice(at), QUOTED_LENGTH)}`.replaceAll("\t", " ");
  return { ...failure, message: `${failure.message}\n${quote}${column ? `\n${" ".repeat(before.length)}^` : ""}` };
}

function shorten(value: unknown, length = MAX_MESSAGE_LENGTH): string {
  const text = messageOf(value);
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
