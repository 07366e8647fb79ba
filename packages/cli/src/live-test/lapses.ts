// What a server does wrong outside of its answers. Only one call is open at a time, so all servers share one record.
import { EventEmitter, once } from "node:events";
import type { Lapse } from "@toolshape/mcp-adapter";

/** A call that was answered, and may have doomed its server, as by a rejection that nobody handles. */
interface Suspect {
  repeat(): Promise<unknown>;
  blame(message: string): void;
}

const MAX_SUSPECTS = 4;
const DEATH_WITHIN_MS = 1500;

export class Lapses {
  private readonly texts = new Map<Lapse["kind"], string>();
  private readonly events = new EventEmitter();
  /** The latest first. */
  private suspects: Suspect[] = [];

  note({ kind, text }: Lapse): void {
    if (!this.texts.has(kind)) this.texts.set(kind, text);
    this.events.emit(kind);
  }

  /** The first of its kind since this was last asked. */
  take(kind: Lapse["kind"]): string | undefined {
    const text = this.texts.get(kind);
    this.texts.delete(kind);
    return text;
  }

  suspect(call: Suspect): void {
    this.suspects = [call, ...this.suspects].slice(0, MAX_SUSPECTS);
  }

  /** If a server has died with no call open, or does so within this time, that becomes a finding. */
  async accountForExit(waitMs = 0): Promise<void> {
    const exit = await this.exitWithin(waitMs);
    if (exit === undefined || (await this.findCulprit())) return;
    this.suspects[0]?.blame(`It died after this call or an earlier one, and not again: ${exit}`);
  }

  /** Repeats the latest calls, and blames the one after which the server dies. */
  async findCulprit(): Promise<boolean> {
    for (const { repeat, blame } of this.suspects) {
      await repeat();
      const exit = await this.exitWithin(DEATH_WITHIN_MS);
      if (exit === undefined) continue;
      blame(`It answers this call, and dies just after: ${exit}`);
      return true;
    }
    return false;
  }

  private async exitWithin(waitMs: number): Promise<string | undefined> {
    if (waitMs > 0 && !this.texts.has("exit")) {
      const waiting = new AbortController();
      const timer = setTimeout(() => waiting.abort(), waitMs);
      await once(this.events, "exit", { signal: waiting.signal }).catch(() => {});
      clearTimeout(timer);
    }
    return this.take("exit");
  }
}
