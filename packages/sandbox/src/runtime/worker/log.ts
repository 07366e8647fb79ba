import type { Limits } from "../../limits.ts";
import { ToHost } from "../wire/protocol.ts";
import { sendToHost } from "./host.ts";

/** Gives a function that sends a log entry as far as the limits allow, and tells whether there is room for more. */
export function createLog({ maxLogLength, maxLogEntries }: Limits): (text: string) => boolean {
  let length = 0;
  let entries = 0;
  let hasRoom = true;
  return (text) => {
    if (!hasRoom) return false;
    if (++entries <= maxLogEntries) sendToHost(ToHost.log, text.slice(0, maxLogLength - length));
    length += text.length;
    hasRoom = entries <= maxLogEntries && length <= maxLogLength;
    if (!hasRoom) sendToHost(ToHost.log, `[logs cut off at ${maxLogEntries} entries or ${maxLogLength} characters]`);
    return hasRoom;
  };
}
