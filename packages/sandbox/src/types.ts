import type { ToolGuide } from "@toolshape/catalog";
import type { Rule } from "@toolshape/policy";
import type {
  Answer,
  ApprovalRequest,
  CallRecord,
  CallStatus,
  ContentBlock,
  Diagnostic,
  Question,
  ToolAuth,
  ToolName,
  ToolProgress,
  Why,
} from "@toolshape/schema-ast";
import type { Store } from "@toolshape/store";
import type { Limits } from "./limits.ts";
import type { RunEntry, RunRecord } from "./record/run-record.ts";

export interface Sandbox extends ToolGuide {
  /** Runs a script in a fresh isolate. It resolves also when the script fails. */
  run(code: string, options?: RunOptions): Promise<RunResult>;
  /** Lets a paused run go on, in any process that shares the store. A second resume only gets its result. */
  resume(id: string, decisions: Decisions, options?: RunOptions): Promise<RunResult>;
  /** The record of one of the caller's runs, in whichever process it ran or runs. */
  getRun(id: string, options?: { auth?: ToolAuth }): Promise<RunRecord | undefined>;
  /** The caller's runs, newest first; 50 by default. */
  listRuns(options?: { auth?: ToolAuth; limit?: number }): Promise<RunEntry[]>;
  /** One of the caller's attached files, unless it has expired. */
  getFile(id: string, options?: { auth?: ToolAuth }): Promise<RunFile | undefined>;
  /** Stores a value, and gives the handle with which the same caller's scripts get it from `recallValue`. */
  keep(value: unknown, options?: KeepOptions): Promise<string>;
  /** Forgets what the caller has read, which lifts the rules with `after`. Give a model no way to call it. */
  forgetReads(options?: { auth?: ToolAuth }): Promise<void>;
}

export interface KeepOptions {
  auth?: ToolAuth;
  /** For a value that nobody asked to keep. A store that is full may drop it early. */
  isExpendable?: boolean;
}

/** One decision for all waiting calls, or one for each by its id. Only `true` approves; a string denies with that reason. */
export type Decisions = boolean | string | Decision | Record<string, boolean | string | Decision>;

export interface Decision {
  approved: boolean;
  /** Why not, for the script. */
  reason?: string;
  /** Who decided, for the record. By default the run's own user. */
  approver?: string;
  /** The verified claims of whoever decided. A call whose rule has `approvers` needs them. */
  claims?: Record<string, unknown>;
  /** The approval also covers the run's later calls of this tool, as far as the same rule asks. */
  forRun?: boolean;
}

/** What a sandbox and each of its runs may set. A run's replaces the sandbox's, but both `onToolCall`s are told. */
interface CommonOptions extends Partial<Pick<Limits, "timeout" | "waitTimeout">> {
  /** Decides on a call that needs approval. Only `true` lets it run. The run's clock stands still meanwhile. */
  onApproval?(request: ApprovalRequest, context: { signal: AbortSignal }): boolean | Promise<boolean>;
  /** A call that needs an approval which `onApproval` cannot give pauses the run, instead of being denied. */
  pause?: boolean;
  /** Told of each call once it has ended. */
  onToolCall?(call: ToolCallEvent): void;
}

export type EngineName = "isolated-vm" | "quickjs";

export interface WorkerInfo {
  engine: EngineName;
  /** Why workers are not jailed. Absent if they are. */
  notJailed?: string;
}

export interface SandboxOptions extends Partial<Limits>, CommonOptions {
  /** What runs the scripts. By default `TOOLSHAPE_ENGINE`, or else isolated-vm where it loads, and QuickJS elsewhere. */
  engine?: EngineName;
  /** Decide each call by its arguments, its caller and what was read. */
  rules?: readonly Rule[];
  /** By default workers are jailed where bubblewrap works. With `"required"`, no script runs elsewhere. */
  jail?: "required" | false;
  /**
   * Checks a script against the declarations before any tool runs. TypeScript is also looked for from `resolveFrom`,
   * which is the running program by default.
   */
  typeCheck?: boolean | { resolveFrom: string };
  /** Holds the history, paused runs, kept values and learned types. By default they are in this sandbox's memory. */
  store?: Store;
  /** How long a run stays in the history once it has ended. 7 by default. */
  historyDays?: number;
  /** Each attached file is also written here, under a name that no file has yet. */
  filesFolder?: string;
  /** `false` learns no result types from calls. */
  learn?: boolean;
  /** Told of what was passed over, such as a schema that cannot be compiled or a listener that throws. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

export interface RunOptions extends CommonOptions {
  signal?: AbortSignal;
  /** Reaches each tool as `context.auth`, and says whose stored records the run may use. Scripts cannot see it. */
  auth?: ToolAuth;
  /** Reaches each tool as `context.appContext`. It is not stored, so give it to a resume again. */
  appContext?: unknown;
  /** One run for one key and caller, in all processes that share the store. A repeat gets the first run's result. */
  key?: string;
  /** A key that is claimed only before the first write. A script that only reads never waits for it, and may run twice. */
  retryKey?: string;
  /** Makes the script its own `retryKey`, until the history's `markDelivered` says that its outcome has arrived. */
  awaitsDelivery?: boolean;
  /** Denies each call to a tool that is not marked read-only, also after a resume. */
  readOnly?: boolean;
  /** Told the run's id at once, and again if the key leads to an earlier run. */
  onStart?(id: string): void;
  /** Told what tools report to `context.progress`. */
  onProgress?(update: ToolName & ToolProgress): void;
  /** Puts a tool's question to the user. The run's clock stands still meanwhile. */
  ask?(question: Question, context: ToolName & { signal: AbortSignal }): Promise<Answer>;
}

export interface RunResult {
  /** What tools get as `context.runId`. It stays the same when the run is resumed. */
  id: string;
  success: boolean;
  /** What the script returned, in its JSON form; `undefined` if it returned nothing, or failed. */
  output: unknown;
  /** The places in `output` where the script had a BigInt, which stands there as a string of digits. */
  bigInts?: (readonly (string | number)[])[];
  /** The leftover work that was cut after the script's end, such as "a call of ship". */
  cut?: string[];
  /** One entry for each call of `console`. */
  logs: string[];
  /** In the order in which the script made them. */
  toolCalls: ToolCall[];
  error?: RunError;
  /** With the error code `paused`: the id to resume, and the calls that wait for a decision. */
  paused?: { id: string; calls: WaitingCall[] };
  /** Nothing was run: this is the result of the run that had the key first. */
  isRepeat?: boolean;
  /** What tools said beside their results, and the script did not ask for. */
  notes?: RunNote[];
  /** After a failure: the handle of `{ tool, args, result }[]`, for the completed calls that were not read-only. */
  writesHandle?: string;
  /**
   * How the latest result of a tool without an output schema began, as JSON: after the script has thrown, and the
   * first time that the caller uses the tool. Then an object or a list also has the `type` that was learned.
   */
  untypedResults?: { spelling: string; start: string; type?: string }[];
  /** The tools whose results said that there is more, while the script neither read that nor went on. */
  partialResults?: { spelling: string; sign: string }[];
  /** What the script gave to `attachFile`, once the run is over. */
  files?: RunFile[];
  /** The same without their data, as the run's record has them. */
  attachments?: Attachment[];
}

export interface Attachment {
  /** For `getFile`. */
  id: string;
  name: string;
  mimeType: string;
  /** In bytes. */
  size: number;
  /** It held a secret, and has a mask in its place. */
  hasMasks?: boolean;
  /** Where it is in the `filesFolder`. */
  path?: string;
}

export interface RunFile extends Attachment {
  data: Buffer;
}

export interface RunNote {
  /** The tool that said it, as a script calls it. */
  spelling: string;
  block: ContentBlock;
}

export interface RunError {
  code: RunErrorCode;
  message: string;
  /** Counted from 1, in the code as it was given. */
  line?: number;
  column?: number;
}

/** wiki/reference/codes.md says what each means. */
export type RunErrorCode =
  | "syntax_error"
  | "import_not_supported"
  | "type_error"
  | "runtime_error"
  | "unknown_tool"
  | "invalid_arguments"
  | "approval_denied"
  | "tool_error"
  | "unhandled_rejection"
  | "never_settles"
  | "not_serializable"
  | "stack_overflow"
  | "timeout"
  | "memory_limit"
  | "code_too_large"
  | "too_many_calls"
  | "payload_too_large"
  | "aborted"
  | "worker_crashed"
  | "unavailable"
  | "paused"
  | "not_found"
  | "diverged"
  | "unknown";

export interface ToolCall extends Pick<CallRecord, "id" | "name" | "namespace" | "args" | "durationMs" | "error"> {
  status: ToolCallStatus;
  /** The tool as a script calls it. */
  spelling: string;
  /** The places in `args` where the script had a BigInt. */
  bigInts?: RunResult["bigInts"];
}

/** `running` is only for a run that is not over. */
export type ToolCallStatus = CallStatus | "running";

export type WaitingCall = Pick<ToolCall, "id" | "name" | "namespace" | "spelling" | "args"> & {
  /** Set if a rule asks. */
  why?: Why;
};

export type ToolCallEvent = ToolCall & Pick<CallRecord, "result">;
