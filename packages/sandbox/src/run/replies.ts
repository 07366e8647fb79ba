import type { Lease } from "../pool/lease.ts";
import type { RunErrorCode } from "../types.ts";
import { messageOf } from "../wire/message-of.ts";
import { ToWorker } from "../wire/protocol.ts";
import { isPlainData, toJson } from "../wire/to-json.ts";

/** Past this a batch leaves at once, so that the script works on it while the host makes the next. */
const BATCH_LENGTH = 4096;

/** Sends the outcomes of calls to the script. Those of one tick travel as one message. */
export class Replies {
  private lease: Lease | undefined;
  private readonly maxLength: number;
  private batch = "";

  constructor(lease: Lease, maxLength: number) {
    this.lease = lease;
    this.maxLength = maxLength;
  }

  /** Waits while the worker is behind, so that a flood of large results is not piled up as text in the host. */
  async resolve(id: number, result: unknown, tool: string): Promise<void> {
    while (this.lease?.worker?.congestion) await this.lease.worker.congestion;
    if (!this.lease) return;
    let json: string | undefined;
    try {
      json = isPlainData(result) ? JSON.stringify(result) : toJson(result);
    } catch (error) {
      this.reject(
        id,
        "not_serializable",
        `${tool} ran, but its result cannot be written as JSON: ${messageOf(error)}.`,
      );
      return;
    }
    if (json === undefined) this.add(`[${id},null]`);
    else if (json.length <= this.maxLength) this.add(`[${id},null,${json}]`);
    else {
      const size = `${json.length} characters of JSON, and the limit is ${this.maxLength}`;
      this.reject(id, "payload_too_large", `${tool} ran, but its result has ${size}.`);
    }
  }

  reject(id: number, code: RunErrorCode, message: string): void {
    this.add(JSON.stringify([id, code, message]));
  }

  /** The script is over, and hears no more. */
  close(): void {
    this.lease = undefined;
  }

  private add(reply: string): void {
    if (!this.batch) process.nextTick(() => this.flush());
    this.batch += this.batch ? `,${reply}` : reply;
    if (this.batch.length > BATCH_LENGTH) this.flush();
  }

  private flush(): void {
    if (!this.batch) return;
    this.lease?.worker?.send(ToWorker.replies, `[${this.batch}]`);
    this.batch = "";
  }
}
