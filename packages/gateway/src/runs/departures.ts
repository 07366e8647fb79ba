// A client never says that it has got an answer. But whoever owns the socket or the pipe learns when one was not sent.
import type { Server } from "@modelcontextprotocol/server";

/** By an HTTP request or a connection's server: whether what it has been answered so far was written whole. */
export const departures: WeakMap<Request | Server, () => Promise<boolean>> = new WeakMap();
