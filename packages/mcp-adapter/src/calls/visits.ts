import { setTimeout as sleep } from "node:timers/promises";
import { ToolError } from "@toolshape/schema-ast";

const PATIENCE_MINUTES = 5;
const PAUSE_MS = { first: 250, most: 4000 };

type Question = Record<string, unknown>;

/** The links that the user has accepted during one call. To accept one is only to begin what its page asks for. */
export class Visits {
  private readonly accepted = new Map<string, Question>();
  private deadline = 0;
  private pause = PAUSE_MS.first;
  private completion: AbortController | undefined;

  get hasAny(): boolean {
    return this.accepted.size > 0;
  }

  add(question: Question): void {
    this.accepted.set(pageOf(question), question);
    this.deadline = Date.now() + PATIENCE_MINUTES * 60_000;
    this.pause = PAUSE_MS.first;
  }

  has(question: Question = {}): boolean {
    return question.mode === "url" && this.accepted.has(pageOf(question));
  }

  /** In 2025 a server may say that the user is done. */
  complete(elicitationId: unknown): void {
    if ([...this.accepted.values()].some((question) => question.elicitationId === elicitationId))
      this.completion?.abort();
  }

  /** Waits until the server is worth asking again. */
  async wait(signal: AbortSignal): Promise<void> {
    if (Date.now() > this.deadline) {
      throw new ToolError(
        `The user accepted the server's link, but did not finish there within ${PATIENCE_MINUTES} minutes.`,
      );
    }
    this.completion = new AbortController();
    await sleep(this.pause, undefined, { signal: AbortSignal.any([signal, this.completion.signal]) }).catch(() =>
      signal.throwIfAborted(),
    );
    this.pause = Math.min(this.pause * 2, PAUSE_MS.most);
  }
}

/** Many servers put a new id into the link each time that they ask. */
function pageOf({ message, url }: Question): string {
  const { origin = "", pathname = "" } = URL.parse(String(url)) ?? {};
  return `${origin}${pathname.replace(/[^/]*\d[^/]*/g, "")} ${String(message).replaceAll(String(url), "")}`;
}
