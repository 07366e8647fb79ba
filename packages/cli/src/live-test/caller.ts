// Sends one tool's calls as they are, and judges each answer.
import { type CallRecord, callTool, stringifyJson, type Tool } from "@toolshape/schema-ast";
import { newCallRecord, qualifiedName } from "@toolshape/schema-ast/internal";
import { createResultChecker } from "@toolshape/validator/arguments";
import { printDiagnostic, printError } from "../terminal/messages.ts";
import type { Lapses } from "./lapses.ts";
import { type Check, type Fault, faultIn, faultOfNoise } from "./verdict.ts";

export interface Connection {
  timeoutMs: number;
  signal: AbortSignal;
  lapses: Lapses;
  /** Waits until the tool's server answers again, and restarts it if need be. */
  revive(tool: Tool): Promise<void>;
}

export interface Outcome {
  record: CallRecord;
  fault?: Fault;
}

const LEAST_PATIENCE_MS = 500;

export class Caller {
  /** It converts nothing, unlike the checker of arguments. */
  readonly checkArguments: Check;
  calls = 0;
  private readonly tool: Tool;
  private readonly connection: Connection;
  private readonly checkResult: Check | undefined;
  private slowestMs: number | undefined;

  constructor(tool: Tool, connection: Connection) {
    this.tool = tool;
    this.connection = connection;
    const onDiagnostic = printDiagnostic;
    this.checkArguments = createResultChecker(tool.parameters, { onDiagnostic });
    this.checkResult = tool.outputSchema ? createResultChecker(tool.outputSchema, { onDiagnostic }) : undefined;
  }

  /** Long enough for what the tool usually takes. */
  get patienceMs(): number {
    return Math.min(this.connection.timeoutMs, Math.max(LEAST_PATIENCE_MS, 4 * (this.slowestMs ?? 0)));
  }

  /** A call that reports progress does not hang. It is given up as "aborted", and soon if the tool has worked before. */
  async send(args: unknown, timeoutMs = this.connection.timeoutMs): Promise<Outcome> {
    const { tool, connection } = this;
    const ending = new AbortController();
    const timer = setTimeout(() => ending.abort(), timeoutMs);
    const began = performance.now();
    let hasProgressed = false;
    const progress = (): void => {
      hasProgressed = true;
      if (this.slowestMs !== undefined && performance.now() - began > this.patienceMs) ending.abort();
    };
    const record = newCallRecord(String(++this.calls), tool, args);
    const context = { signal: AbortSignal.any([connection.signal, ending.signal]), progress };
    // What was printed between calls is not this one's.
    connection.lapses.take("noise");
    await callTool(tool, record, { context, check: (data) => ({ success: true, data }) });
    clearTimeout(timer);
    if (connection.signal.aborted && record.status === "aborted" && tool.annotations?.readOnlyHint !== true)
      printError(`${qualifiedName(tool)} was sent, and may have taken effect: ${stringifyJson(args)}`);
    connection.signal.throwIfAborted();

    if (record.status === "completed") this.slowestMs = Math.max(this.slowestMs ?? 0, record.durationMs ?? 0);
    // Or the wait for a server that is stuck would count against the next call.
    if (record.status === "aborted" || record.status === "unknown") await connection.revive(tool);
    if (record.status === "aborted" && !hasProgressed) {
      const message = `Neither an answer nor progress came within ${connection.timeoutMs} ms.`;
      return { record, fault: { code: "hang", message, isCostly: true } };
    }
    const fault = faultIn(record, this.checkArguments(args).success, this.checkResult);
    return { record, fault: fault ?? faultOfNoise(connection.lapses.take("noise")) };
  }
}
