import { EventEmitter } from "node:events";
import { onAbort } from "@toolshape/mcp/internal";
import { stringifyJson, type ToolAuth } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";
import { callerOf, type Records, records, type Store } from "@toolshape/store";
import { waitAtMost } from "../wait.ts";

const POLL_MS = 250;
const KEEP_MS = 60_000;

/**
 * Carries messages between two requests of one caller, which may have reached different replicas: an answer to the
 * call that asked for it, a cancellation to the call that it ends. An address takes one message, the first.
 */
export class Mailbox {
  private readonly messages: Records<string>;
  /** Spares a message within this process the wait for the next poll. */
  private readonly arrivals = new EventEmitter().setMaxListeners(0);

  constructor(store: Store) {
    this.messages = records(store, { kind: "gateway-message", version: 1 });
  }

  async post(auth: ToolAuth | undefined, address: string, message: unknown, keepMs: number = KEEP_MS): Promise<void> {
    await this.messages.add(callerOf(auth), address, stringifyJson(message), keepMs);
    this.arrivals.emit(address);
  }

  async read<Message>(auth: ToolAuth | undefined, address: string): Promise<Message | undefined> {
    const text = await this.messages.get(callerOf(auth), address);
    return text === undefined ? undefined : (parseJson(text) as Message);
  }

  /** The message once it is there, or `undefined` once the signal aborts. A short wait never touches the store. */
  async receive<Message>(
    auth: ToolAuth | undefined,
    address: string,
    signal: AbortSignal,
  ): Promise<Message | undefined> {
    while (!signal.aborted) {
      await this.nextChance(address, signal);
      // A store that is away for a moment is asked again.
      const message = signal.aborted ? undefined : await this.read<Message>(auth, address).catch(() => undefined);
      if (message !== undefined) return message;
    }
    return undefined;
  }

  private async nextChance(address: string, signal: AbortSignal): Promise<void> {
    let wake = (): void => {};
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const stopListening = onAbort(signal, wake);
    this.arrivals.on(address, wake);
    await waitAtMost(POLL_MS, woken);
    this.arrivals.off(address, wake);
    stopListening();
  }
}
