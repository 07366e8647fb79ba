import type { Root } from "@modelcontextprotocol/server";
import type { Rules, Selection } from "@toolshape/policy";
import type { SandboxOptions, ToolCall } from "@toolshape/sandbox";
import type { Diagnostic, Tool, ToolAuth, ToolContext } from "@toolshape/schema-ast";
import type { Store } from "@toolshape/store";
import type { Target } from "@toolshape/validator";

/** A list, or a function that is asked for the caller's current list on each request. */
export type GatewayTools =
  readonly Tool[] | ((auth: ToolAuth | undefined) => readonly Tool[] | Promise<readonly Tool[]>);

export interface GatewayOptions extends Selection, Partial<GatewayLimits> {
  /** Decide each call by its arguments, its caller and what was read. After a change, call `notifyChanged`. */
  rules?: Rules;
  /** What the server calls itself. */
  name?: string;
  version?: string;
  /** Holds the runs, kept values and learned types. Replicas share one. In memory by default. */
  store?: Store;
  /** The MCP servers that the tools come from, so that their prompts, resources and outages are passed on. */
  upstream?: Upstream;
  /**
   * Whether this caller is told that a server is down, and why. Such a server has no tools to show whose it is, so by
   * default nobody is told if the tools come from a function.
   */
  showsOutage?(server: { name: string; namespace?: string }, auth: ToolAuth | undefined): boolean;
  /** Lists the tools as this provider takes them, and maps their calls back. */
  target?: Target;
  /** Checks each script against the declarations before any tool runs. On by default. */
  typeCheck?: boolean;
  /** A script's heap. */
  memoryLimitMb?: number;
  engine?: SandboxOptions["engine"];
  jail?: SandboxOptions["jail"];
  /** How long the runs' records are kept. */
  historyDays?: number;
  /** Attached files are also written here, and the model is told their paths. For a client on this machine. */
  filesFolder?: string;
  /** Told of a client's roots when they change. Only for a gateway that has a single client, as on stdio. */
  onRoots?(roots: Root[]): void;
  /** Told of each run, and of each call of an exposed tool. Unlike `details`, the `entry` holds no secret. */
  onRun?(entry: RunLogEntry, details: { auth?: ToolAuth; toolCalls: ToolCall[] }): void;
  /**
   * Told of a run that waits for an answer in the console, because its client cannot ask. The model passes on the
   * address that this gives. Without it or a shared store, such a run is refused.
   */
  onWaiting?(run: { runId: string; auth?: ToolAuth }): string | undefined | Promise<string | undefined>;
  /** Told of what was passed over or refused. Its place is in `tools`. */
  onDiagnostic?(diagnostic: Diagnostic, tools: readonly Tool[]): void;
}

export interface GatewayLimits {
  /** The milliseconds that a script may take, apart from waiting for tools. */
  timeout: number;
  /** The milliseconds that a script may wait for tools, unless it or a tool's server asks for more. Four times `timeout` by default. */
  waitTimeout: number;
  /** The longest wait that a script may ask for. */
  maxWaitTimeout: number;
  /** The milliseconds after which a script that is not over is answered with its run's id, and goes on. */
  answerWithin: number;
  /** The size of a run's summary. What is cut is kept under a handle. */
  maxResultCharacters: number;
  /** Calls that run or wait at once. Further ones are refused. */
  maxPendingCalls: number;
  /** The size of those calls together. */
  maxPendingBytes: number;
  /** The milliseconds that `close` gives running calls to finish. */
  grace: number;
}

/** A connection of `@toolshape/mcp-adapter` fits. */
export interface Upstream {
  readonly servers: readonly UpstreamServer[];
  /** The servers that have not started. `reason` is a sentence for the model. */
  readonly down: readonly { name: string; namespace?: string; reason: string; isPerUser?: true }[];
  /** In its place, where callers have their own accounts. */
  downFor?(auth: ToolAuth | undefined): Upstream["down"];
  retry(name: string, auth?: ToolAuth): Promise<void>;
}

interface Changing {
  onChange?(listener: () => void, until: AbortSignal): void;
}

export interface UpstreamServer {
  namespace?: string;
  /** Its tools. */
  definitions: readonly unknown[];
  resources?: Changing;
  prompts?: Changing & {
    list(context?: ToolContext): Promise<{ name: string }[]>;
    get(name: string, args: Record<string, string> | undefined, context?: ToolContext): Promise<object>;
  };
}

export interface RunLogEntry {
  time: string;
  /** Tools get it as `context.runId`. A run that pauses has an entry for each of its parts. */
  runId: string;
  /** `success`, a run's error code, `repeat` for a request that got an earlier run's report, or the status of an exposed tool's call. */
  outcome: string;
  durationMs: number;
  calls: number;
  /** Those that did not complete, whether or not the script went on. */
  failedCalls: number;
  /** How often each tool was called. */
  tools: Record<string, number>;
}
