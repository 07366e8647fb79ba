import { messageOf } from "@toolshape/schema-ast/internal";
import type { GuestFailure } from "../guest/bridge.ts";
import { placeInCode, scriptFrame } from "../wire/place.ts";
import type { Failure } from "../wire/protocol.ts";

const MAX_MESSAGE_LENGTH = 20_000;

/** What the isolate reports, bounded, and with its place in the code as it was written. */
export function locateFailure({ code, message, missing, stack }: GuestFailure, written: string, ran: string): Failure {
  const frame = scriptFrame({ stack });
  const place = frame && placeInCode(written, ran, frame);
  return { code, message: shorten(message), missing: missing && shorten(missing), ...place };
}

function shorten(value: unknown): string {
  const text = messageOf(value);
  return text.length > MAX_MESSAGE_LENGTH ? `${text.slice(0, MAX_MESSAGE_LENGTH)}…` : text;
}
