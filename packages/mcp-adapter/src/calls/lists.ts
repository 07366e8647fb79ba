import { type Client, METHOD_NOT_FOUND, type RequestOptions } from "@modelcontextprotocol/client";
import { isObject } from "@toolshape/schema-ast/internal";
import { rpcErrorOf } from "../failure.ts";
import { type Result, request } from "./request.ts";

const MAX_PAGES = 10_000;

/** Each list's method, by the key under which its answer holds the entries. */
export const LIST_METHODS = {
  tools: "tools/list",
  prompts: "prompts/list",
  resources: "resources/list",
  resourceTemplates: "resources/templates/list",
};

export type ListKind = keyof typeof LIST_METHODS;

export interface WholeList {
  /** As they were sent. */
  entries: unknown[];
  /** How long the server says that the list stays fresh. */
  ttlMs?: number;
  /** The server's pages went in a circle, so there may be entries that no page leads to. */
  mayBeIncomplete: boolean;
}

export const CIRCULAR_PAGES = "repeats a cursor, so its list may be incomplete";

/** Reads all pages. Only a missing cursor ends a list: an empty one is a cursor like any other. */
export async function readList(client: Client, kind: ListKind, options: RequestOptions): Promise<WholeList> {
  const list: WholeList = { entries: [], mayBeIncomplete: false };
  const cursors = new Set<unknown>();
  const identities = new Set<unknown>();
  let cursor: unknown;
  for (let count = 0; count < MAX_PAGES; count++) {
    const page = await readPage(client, kind, cursor, options);
    const entries = page[kind];
    if (!Array.isArray(entries)) throw new Error(`its answer to ${LIST_METHODS[kind]} has no list of "${kind}"`);
    if (cursors.has(page.nextCursor) && entries.every((entry) => identities.has(identityOf(entry)))) {
      // Some servers write an empty cursor for "no more", and answer it with their first page.
      return { ...list, mayBeIncomplete: cursor !== "" };
    }
    for (const entry of entries) {
      list.entries.push(entry);
      identities.add(identityOf(entry));
    }
    if (typeof page.ttlMs === "number") list.ttlMs = Math.min(page.ttlMs, list.ttlMs ?? page.ttlMs);
    cursor = page.nextCursor;
    if (cursor == null) return list;
    cursors.add(cursor);
  }
  throw new Error(`its answer to ${LIST_METHODS[kind]} has more than ${MAX_PAGES} pages`);
}

async function readPage(client: Client, kind: ListKind, cursor: unknown, options: RequestOptions): Promise<Result> {
  try {
    return await request(client, LIST_METHODS[kind], cursor === undefined ? {} : { cursor }, options);
  } catch (error) {
    const refusal = rpcErrorOf(error);
    // Tools are asked for even if undeclared, since some servers forget to declare them. Many have no templates.
    const isPromised = kind === "tools" && client.getServerCapabilities()?.tools;
    const hasNoSuchList = refusal?.code === METHOD_NOT_FOUND && !isPromised;
    // A server that refuses its own empty cursor meant "no more" by it.
    if (hasNoSuchList || (refusal && cursor === "")) return { [kind]: [] };
    throw error;
  }
}

function identityOf(entry: unknown): unknown {
  return isObject(entry) ? (entry.uri ?? entry.uriTemplate ?? entry.name) : entry;
}
