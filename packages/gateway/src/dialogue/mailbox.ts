import { EventEmitter } from "node:events";
import { onAbort } from "@toolshape/mcp/internal";
import { stringifyJson, type ToolAuth } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";
import { callerOf, type Records, records, type Store } from "@toolshape/store";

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

  /** @throws if the store fails, unless the message is awaited in this process. */
  async post(auth: ToolAuth | undefined, address: string, message: unknown, keepMs: number = KEEP_MS): Promise<void> {
    const handOver = (): boolean => this.arrivals.emit(`${callerOf(auth)} ${address}`, message);
    try {
      if (await this.messages.add(callerOf(auth), address, stringifyJson(message), keepMs)) handOver();
    } catch (error) {
      if (!handOver()) throw error;
    }
  }

  withdraw(auth: ToolAuth | undefined, address: string): Promise<void> {
    return this.messages.delete(callerOf(auth), address);
  }

  async read<Message>(auth: ToolAuth | undefined, address: string): Promise<Message | undefined> {
    const text = await this.messages.get(callerOf(auth), address);
    return text === undefined ? undefined : (parseJson(text) as Message);
  }

  /** The message once it is there, or `undefined` once the signal aborts. A short wait never touches the store. */
  receive<Message>(auth: ToolAuth | undefined, address: string, signal: AbortSignal): Promise<Message | undefined> {
    const event = `${callerOf(auth)} ${address}`;
    return new Promise((resolve) => {
      if (signal.aborted) return resolve(undefined);
      const timer = setTimeout(async () => {
        // A store that is away for a moment is asked again.
        const message = await this.read<Message>(auth, address).catch(() => undefined);
        if (message === undefined) timer.refresh();
        else end(message);
      }, POLL_MS);
      const end = (message?: Message): void => {
        clearTimeout(timer);
        this.arrivals.off(event, end);
        stopListening();
        resolve(message);
      };
      const stopListening = onAbort(signal, () => end());
      this.arrivals.on(event, end);
    });
  }
}
