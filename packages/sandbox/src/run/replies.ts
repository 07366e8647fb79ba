import type { Attachment } from "@toolshape/schema-ast";
import { isObject, messageOf } from "@toolshape/schema-ast/internal";
import { asMarkedJson, type Encoded, encode, jsonOf } from "../runtime/wire/encode.ts";
import { type MarkedJson, marksBelow } from "../runtime/wire/marks.ts";
import { type CallFailure, ToWorker } from "../runtime/wire/protocol.ts";
import type { RunErrorCode } from "../types.ts";
import type { WorkerLink } from "./worker-link.ts";

/** Past this a batch leaves at once, so that the script works on it while the host makes the next. */
const BATCH_LENGTH = 4096;

/** Sends the outcomes of calls to the script. Those of one tick travel as one message. */
export class Replies {
  private readonly link: WorkerLink;
  private readonly maxLength: number;
  /** A journal's replies are JSON alone, so in a run that may pause no text follows a batch. */
  private readonly passesText: boolean;
  private batch = "";

  constructor(link: WorkerLink, maxLength: number, isPausable: boolean) {
    this.link = link;
    this.maxLength = maxLength;
    this.passesText = !isPausable;
  }

  /** Set while the worker is behind with reading. */
  get congestion(): Promise<void> | undefined {
    return this.link.congestion;
  }

  /**
   * Sends a tool's result, and gives it as it was sent. One that cannot be sent reaches the script as an error,
   * whose effect keeps it from passing for a refusal.
   */
  sendResult(id: number, spelling: string, result: unknown, attached?: Attachment, full = false): Encoded | undefined {
    let value: Encoded;
    let sent: Encoded;
    try {
      value = encodeResult(result, attached);
      sent = full ? inFull(asMarkedJson(value), attached) : value;
    } catch (error) {
      const message = `${spelling} ran, but its result cannot be written as JSON: ${messageOf(error)}.`;
      return void this.reject(id, "not_serializable", { message, effect: "unknown" });
    }
    const length = jsonOf(sent).length;
    if (length > this.maxLength) {
      const message = `${spelling} ran, but its result has ${length} characters of JSON, and the limit is ${this.maxLength}.`;
      return void this.reject(id, "payload_too_large", { message, effect: "unknown" });
    }
    if (this.passesText && typeof sent === "string" && length > BATCH_LENGTH && sent.isWellFormed()) {
      this.flush();
      this.link.send(ToWorker.replies, `[[${id},null,"",[[[],"json"]]]]\n${sent}`);
    } else this.resolve(id, asMarkedJson(sent));
    return value;
  }

  resolve(id: number, value: MarkedJson): void {
    this.add(id, "null", value);
  }

  reject(id: number, code: RunErrorCode, { message, effect, data }: CallFailure): void {
    let failure: MarkedJson;
    try {
      failure = encode({ message, effect, data });
    } catch {
      failure = encode({ message, effect });
    }
    this.add(id, `"${code}"`, failure);
  }

  flush(): void {
    if (!this.batch) return;
    const batch = `[${this.batch}]`;
    this.batch = "";
    this.link.send(ToWorker.replies, batch);
  }

  private add(id: number, failure: string, { json, marks }: MarkedJson): void {
    const reply = `[${id},${failure}${json === undefined ? "" : `,${json}`}${marks ? `,${JSON.stringify(marks)}` : ""}]`;
    if (!this.batch) process.nextTick(() => this.flush());
    this.batch += this.batch ? `,${reply}` : reply;
    if (this.batch.length > BATCH_LENGTH) this.flush();
  }
}

function encodeResult(result: unknown, attached: Attachment | undefined): Encoded {
  if (!attached) return encode(result);
  if (attached.text !== undefined) return attached.text;
  const members = isObject(result) ? Object.values(result) : [];
  const wrapsText =
    members.length === 1 && attached.content?.some((block) => block?.type === "text" && block.text === members[0]);
  return wrapsText ? { ...encode(result), marks: [[[], "wrapper"]] } : encode(result);
}

/** What `tool.full(args)` gives. */
function inFull(value: MarkedJson, { content = [], status, headers }: Attachment = {}): MarkedJson {
  const rest = encode({ content, status, headers });
  if (value.json === undefined) return rest;
  return {
    json: `{"value":${value.json},${rest.json?.slice(1)}`,
    marks: [...marksBelow(["value"], value.marks), ...(rest.marks ?? [])],
  };
}
