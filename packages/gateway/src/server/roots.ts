import { setTimeout as sleep } from "node:timers/promises";
import {
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Root,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { capabilitiesIn, encodeState, type Subject } from "@toolshape/mcp/internal";

/** A server that is told of new roots asks for them in its own time, and says nothing when it has them. */
const SETTLE_MS = 200;
const ANSWER_WITHIN_MS = 5000;

/** Comes before each call. Gives the response that asks a 2026 client for its roots, or nothing once they are passed on. */
export type RootsRound = (context: ServerContext, subject: Subject) => Promise<InputRequiredResult | undefined>;

/** Passes on a client's roots whenever they change. */
export function followRoots(server: Server, onRoots: (roots: Root[]) => void): RootsRound {
  let known = "[]";
  let passedOn: Promise<unknown> | undefined;

  async function passOn({ roots }: { roots: Root[] }): Promise<void> {
    if (JSON.stringify(roots) === known) return;
    known = JSON.stringify(roots);
    onRoots(roots);
    await sleep(SETTLE_MS);
  }

  // A 2025 client can be asked at any time, and says when its roots change.
  function ask(): void {
    if (!server.getClientCapabilities()?.roots) return;
    passedOn = server
      .listRoots(undefined, { timeout: ANSWER_WITHIN_MS })
      .then(passOn)
      .catch(() => {});
  }
  server.oninitialized = ask;
  server.setNotificationHandler("notifications/roots/list_changed", ask);

  // A 2026 client can be asked only in the course of a call, and announces no change.
  return async (context, subject) => {
    if (capabilitiesIn(context)?.roots && context.mcpReq.requestState() === undefined) {
      const requestState = encodeState({ round: 1 }, subject);
      return inputRequired({ inputRequests: { roots: inputRequired.listRoots() }, requestState });
    }
    const response = inputResponse(context.mcpReq.inputResponses, "roots");
    if (response.kind === "roots") passedOn = Promise.all([passedOn, passOn(response)]).then(() => {});
    await passedOn;
    return undefined;
  };
}
