import { messageOf } from "@toolshape/schema-ast/internal";

interface AbortEvent {
  type: "abort";
  target: AbortSignal;
}

type Listener = (event: AbortEvent) => void;

const ABORT = Symbol("abort");

export class AbortSignal {
  aborted = false;
  reason: unknown;
  onabort: Listener | null = null;
  readonly #listeners = new Set<Listener>();

  static abort(reason?: unknown): AbortSignal {
    const signal = new AbortSignal();
    signal[ABORT](reason);
    return signal;
  }

  static timeout(milliseconds: number): AbortSignal {
    if (!(milliseconds >= 0)) throw new TypeError(`A timeout takes milliseconds, but got ${messageOf(milliseconds)}.`);
    const signal = new AbortSignal();
    setTimeout(
      () => signal[ABORT](named("TimeoutError", `The timeout of ${milliseconds} ms has passed.`)),
      milliseconds,
    );
    return signal;
  }

  static any(signals: Iterable<AbortSignal>): AbortSignal {
    const signal = new AbortSignal();
    for (const source of signals) {
      if (source.aborted) signal[ABORT](source.reason);
      else source.addEventListener("abort", () => signal[ABORT](source.reason));
    }
    return signal;
  }

  addEventListener(type: string, listener: Listener): void {
    if (type === "abort") this.#listeners.add(listener);
  }

  removeEventListener(type: string, listener: Listener): void {
    if (type === "abort") this.#listeners.delete(listener);
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }

  /** Among a tool's arguments it would abort nothing. */
  toJSON(): never {
    throw new TypeError("a signal goes beside a tool's arguments, as in tool(args, { signal })");
  }

  [ABORT](reason: unknown = named("AbortError", "The operation was aborted.")): void {
    if (this.aborted) return;
    this.aborted = true;
    this.reason = reason;
    for (const listener of [this.onabort, ...this.#listeners]) {
      try {
        listener?.call(this, { type: "abort", target: this });
      } catch (error) {
        // It fails the run, and keeps no other listener from being told.
        void Promise.reject(error);
      }
    }
  }
}

export class AbortController {
  readonly signal = new AbortSignal();

  abort(reason?: unknown): void {
    this.signal[ABORT](reason);
  }
}

function named(name: string, message: string): Error {
  return Object.assign(new Error(message), { name });
}
