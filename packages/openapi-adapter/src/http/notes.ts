// What a model must hear of a call without asking.
import { isRowsType } from "./media-types.ts";

const MAX_FAULTS = 3;
const NEXT_LINK = /<([^<>]*)>[^<]*\brel="?(?:[\w-]+ )*next\b/i;
/** Where a thing is, when to come back, and how APIs without `Link` say that a list goes on. */
const NOTED_HEADER = /^((operation-)?location|retry-after|content-range)$|next|continuation|cursor/;
const NEXTJS_HEADER = /nextjs/;

export function headerNotes(headers: Record<string, string>, value?: unknown): string[] {
  const next = NEXT_LINK.exec(headers.link ?? "")?.[1];
  const total = headers["x-total-count"] ?? headers["x-total"];
  const isPartial = !headers.link && Array.isArray(value) && value.length < Number(total);
  return [
    ...(isPartial ? [`This is one page of ${total} items.`] : []),
    ...(next ? [`This is one page${total ? ` of ${total} items` : ""}. The next page is ${next}`] : []),
    ...Object.entries(headers)
      .filter(([name, value]) => value && NOTED_HEADER.test(name) && !NEXTJS_HEADER.test(name))
      .map(([name, value]) => `${name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())}: ${value}`),
  ];
}

/** A script that expected one value would read `undefined` from the list. */
export function rowsNote(headers: Record<string, string>, value: unknown): string[] {
  const isRows = Array.isArray(value) && isRowsType(headers["content-type"] ?? "");
  return isRows ? ["The answer was streamed, so it is a list of rows."] : [];
}

/** The caller may have meant "clear this". */
export function leftOutNote(names: string[]): string {
  return `Only JSON can say null or an empty list or object, so the request went without ${names.join(", ")}.`;
}

/** The indexes are left out, so that the same fault in many items or pages is one note. */
export function mismatchNote(faults: { path: string; message: string }[]): string {
  const lines = new Set(
    faults.map(({ path, message }) => `${path.replace(/\/\d+(?=\/|$)/g, "/*") || "the answer"}: ${message}`),
  );
  const shown = [...lines].slice(0, MAX_FAULTS).join("; ") + (lines.size > MAX_FAULTS ? "; and more" : "");
  return `The call succeeded, and its answer is as the API sent it. It differs from the API's document (${shown}).`;
}
