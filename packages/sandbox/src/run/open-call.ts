import {
  type ApprovalRequest,
  type CallRecord,
  type CheckResult,
  callTool,
  type Tool,
  type ToolContext,
  ToolError,
  type ToolName,
  type Why,
} from "@toolshape/schema-ast";
import { checkByTool, newCallRecord, notify, toJsonValue } from "@toolshape/schema-ast/internal";
import type { Call, CallFailure } from "../runtime/wire/protocol.ts";
import type { RunErrorCode, ToolCall } from "../types.ts";
import type { Place } from "./admission.ts";
import type { RunServices } from "./run.ts";
import {
  checkWithTexts,
  looksLikeBytes,
  readArguments,
  type ScriptArguments,
  withoutFalseBytes,
} from "./script-arguments.ts";

const ONLY_READS = "this run may only read, and the tool is not marked read-only.";

/** The steps that a call shares with the others of its run. */
export interface SharedSteps {
  approve: ((call: OpenCall, request: ApprovalRequest) => Promise<boolean>) | undefined;
  admit(call: OpenCall): Promise<void>;
}

interface CallParts {
  id: string;
  tool: Tool;
  spelling: string;
  /** Its arguments are too long to check in the host. */
  isLong: boolean;
  place: Place<OpenCall>;
}

/** One call of a script, from the moment it is made until its reply is on the way. */
export class OpenCall {
  readonly wireId: number;
  readonly tool: Tool;
  readonly spelling: string;
  /** The script asked for all that the tool says. */
  readonly isFull: boolean;
  readonly record: CallRecord;
  readonly bigInts: ToolCall["bigInts"];
  /** In the log, and in the queue of calls that are to begin. */
  row = 0;
  readonly place: Place<OpenCall>;
  readonly isWrite: boolean;
  /** Set once it counts as sent, which for a write is before it is recorded. */
  startMs: number | undefined;
  approver: string | undefined;
  /** Why it may not be sent after all. */
  refusal: Error | undefined;
  /** The call's JSON as the script sent it. Set only if it may have to wait in a journal. */
  sent: string | undefined;
  /** The JSON of the arguments that were shown and approved during a pause. */
  approved: string | undefined;
  /** Why it waits, or had waited, if a rule asks. */
  why: Why | undefined;
  /** When the tool began to execute. */
  began: number | undefined;
  isClosed = false;
  private readonly given: ScriptArguments;
  private readonly isLong: boolean;
  private readonly run: RunServices;
  private controller: AbortController | undefined;

  constructor(
    [wireId, , args, marks, full = false]: Call,
    run: RunServices,
    { id, tool, spelling, isLong, place }: CallParts,
  ) {
    this.wireId = wireId;
    this.tool = tool;
    this.spelling = spelling;
    this.isFull = full;
    this.isLong = isLong;
    this.isWrite = !tool.annotations?.readOnlyHint;
    this.place = place;
    this.run = run;
    this.record = newCallRecord(id, tool, args);
    const bigInts = marks?.filter(([, kind]) => kind === "bigint").map(([path]) => [...path]);
    this.bigInts = bigInts?.length ? bigInts : undefined;
    // Marks are applied in place, and the record must stay plain JSON even if the call never begins.
    this.given = marks?.length ? readArguments(toJsonValue(args), marks) : { args, texts: [] };
  }

  /** The time since the tool began to execute. */
  get elapsedMs(): number {
    return this.began === undefined ? 0 : performance.now() - this.began;
  }

  /** Ends the record of a call that is not sent. */
  refuse(status: "denied" | "invalid" | "skipped", error: string | undefined): void {
    Object.assign(this.record, { status, error });
  }

  async perform({ approve, admit }: SharedSteps): Promise<void> {
    const { tool, record, given, run } = this;
    if (this.isWrite && run.options.readOnly) return this.refuse("denied", ONLY_READS);
    if (given.refusal) return this.refuse("invalid", given.refusal);
    let { args } = given;
    if (given.texts.some(looksLikeBytes)) args = await withoutFalseBytes(given, this.checkSchema);
    if (this.approved !== undefined && tool.validate) args = await this.approvedArguments(args);
    record.args = args;
    await callTool(tool, record, {
      context: new CallContext(this, run),
      check: this.check,
      approve: approve && ((request) => approve(this, request)),
      reachesApprovers: this.sent !== undefined && run.options.pause,
      admit: () => admit(this),
    });
  }

  abort(reason: Error): void {
    this.controller ??= new AbortController();
    this.controller.abort(reason);
  }

  /** What the script catches, and the code that the run ends with if it does not. */
  describeFailure(): [RunErrorCode, CallFailure] {
    const { status, error = "", thrown } = this.record;
    if (status === "invalid") {
      return ["invalid_arguments", { message: `Invalid arguments for ${this.spelling}:\n${error}`, effect: "none" }];
    }
    if (status === "denied") {
      return ["approval_denied", { message: `${this.spelling} was not run: ${error}`, effect: "none" }];
    }
    const effect = status === "failed" ? undefined : status === "skipped" ? "none" : "unknown";
    return ["tool_error", { message: error, effect, data: ToolError.isInstance(thrown) ? thrown.data : undefined }];
  }

  private readonly check = (args: unknown): CheckResult | Promise<CheckResult> => {
    const { given } = this;
    return given.texts.length > 0 ? checkWithTexts(args, given, this.checkSchema) : this.checkSchema(args);
  };

  private readonly checkSchema = (args: unknown): CheckResult | Promise<CheckResult> =>
    this.run.checkArguments(this.tool, args, this.isLong);

  /** A tool's own check may fill in a new default each time, such as an id. Then it gets the approved arguments. */
  private async approvedArguments(args: unknown): Promise<unknown> {
    try {
      const again = await checkByTool(this.tool, structuredClone(args), { check: this.check });
      const differs = again.success && JSON.stringify(toJsonValue(again.data)) !== this.approved;
      return differs ? JSON.parse(this.approved as string) : args;
    } catch {
      return args;
    }
  }

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  get name(): ToolName {
    const { name, namespace } = this.tool;
    return namespace ? { name, namespace } : { name };
  }
}

/** What a tool gets beside its arguments. */
class CallContext implements ToolContext {
  /**
   * Making a signal costs as much as the rest of a call, and most tools never read it. The getter is an own property,
   * so that `{ ...context }` has it, and all contexts share it, since V8 is slow with a new getter for each object.
   */
  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    configurable: true,
    get(this: CallContext): AbortSignal {
      return this.#call.signal;
    },
  };

  declare readonly signal: AbortSignal;
  readonly auth: ToolContext["auth"];
  readonly appContext: unknown;
  readonly runId: string;
  readonly progress: ToolContext["progress"];
  readonly ask: ToolContext["ask"];
  readonly #call: OpenCall;

  constructor(call: OpenCall, run: RunServices) {
    const { auth, appContext, onProgress, ask } = run.options;
    this.#call = call;
    this.auth = auth;
    this.appContext = appContext;
    this.runId = run.id;
    this.progress =
      onProgress &&
      ((update) => {
        if (!call.isClosed) notify(onProgress, { ...update, ...call.name }, "onProgress", run.onDiagnostic);
      });
    this.ask =
      ask && ((question) => run.askForTool(call.signal, async (signal) => ask(question, { ...call.name, signal })));
    Object.defineProperty(this, "signal", CallContext.#signal);
  }
}
