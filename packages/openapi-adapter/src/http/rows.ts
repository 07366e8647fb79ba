// Answers that are a sequence of values: lines of JSON, RFC 7464's records, and server-sent events.
import { tryParseJson } from "@toolshape/schema-ast/internal";
import { createParser } from "eventsource-parser";
import { EVENT_STREAM, essenceOf } from "./media-types.ts";

const RECORD_SEPARATOR = "\x1e";
/** How OpenAI's streams end, and those modelled on them. No document's type admits it. */
const END_OF_EVENTS = "[DONE]";

/** A row that is not JSON stays as its text. */
export function rowsOf(text: string, mediaType: string): unknown[] {
  if (essenceOf(mediaType) === EVENT_STREAM) return eventsOf(text);
  return recordsOf(text).map((record) => {
    const value = tryParseJson(record);
    return value === undefined ? record : value;
  });
}

/** Docker and Kubernetes send lines of JSON as `application/json`. */
export function rowsIfAllJson(text: string): unknown[] | undefined {
  const rows: unknown[] = [];
  for (const record of recordsOf(text)) {
    const row = tryParseJson(record);
    if (typeof row !== "object") return undefined;
    rows.push(row);
  }
  return rows.length > 0 ? rows : undefined;
}

function recordsOf(text: string): string[] {
  const records = text.split(text.includes(RECORD_SEPARATOR) ? RECORD_SEPARATOR : "\n");
  return records.map((record) => record.trim()).filter(Boolean);
}

function eventsOf(text: string): unknown[] {
  const events: unknown[] = [];
  const parser = createParser({
    onEvent({ event, id, data }) {
      // Only an object or a list is parsed: the `1.0` of a streamed text is no number.
      const value = /^\s*[[{]/.test(data) ? (tryParseJson(data) ?? data) : data;
      if (data !== END_OF_EVENTS) events.push({ ...(event && { event }), ...(id && { id }), data: value });
    },
  });
  // Some servers leave out the blank line after their last event.
  parser.feed(`${text.replace(/^\uFEFF/, "")}\n\n`);
  return events;
}
