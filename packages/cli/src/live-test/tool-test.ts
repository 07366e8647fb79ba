import { ParserError, stringifyJson, type Tool } from "@toolshape/schema-ast";
import type { Target } from "@toolshape/validator";
import { Caller, type Connection, type Outcome } from "./caller.ts";
import { type Inputs, inputsFor, rebased } from "./inputs.ts";
import { Proposal } from "./proposal.ts";
import type { SeenValues } from "./seen-values.ts";
import { shrink } from "./shrink.ts";
import { describeErrors, type Fault, kindOf, shorten, wordingOf } from "./verdict.ts";

export interface Plan extends Connection {
  seed: number;
  targets: Target[];
}

export interface Failure extends Fault {
  args: unknown;
}

export interface Refusal {
  message: string;
  arguments: unknown;
}

const MAX_REFUSALS = 8;
const MAX_INVALID_CALLS = 12;
const MAX_FAILURES = 5;
/** After so many calls that killed the server or were given up, a tool is left alone. */
const MAX_COSTLY_CALLS = 2;
const MAX_SHRINKING_CALLS = 60;
const MAX_COSTLY_SHRINKS = 4;

/** One tool's test. It can be run again, when other tools have brought new ids or new data. */
export class ToolTest {
  readonly tool: Tool;
  readonly isWrite: boolean;
  readonly caller: Caller;
  readonly proposal: Proposal = new Proposal();
  readonly failures = new Map<string, Failure>();
  /** How it refused valid calls, once for each wording. */
  readonly refusals = new Map<string, Refusal>();
  successes = 0;
  /** Why the plainest call did not succeed. */
  obstacle = "No arguments were found that fit its schema. Give it examples.";
  /** Its server went, and did not come back. */
  isCutOff = false;
  private readonly seen: SeenValues;
  private readonly plan: Plan;
  private readonly sent = new Set<string>();
  private working: unknown;
  private costlyCalls = 0;

  constructor(tool: Tool, isWrite: boolean, seen: SeenValues, plan: Plan) {
    this.tool = tool;
    this.isWrite = isWrite;
    this.seen = seen;
    this.plan = plan;
    this.caller = new Caller(tool, plan);
  }

  /** `hasNewData` repeats the calls that were made before. */
  async run(hasNewData = false): Promise<void> {
    if (hasNewData) this.sent.clear();
    const inputs = this.inputs();
    if (!inputs) return;
    const fits = (args: unknown): boolean => this.caller.checkArguments(args).success;
    const onWorking = (args: unknown): unknown => rebased(args, inputs.chosen[0], this.working);

    for (const args of inputs.chosen) await this.attempt([onWorking(args), args].find(fits));
    for (const args of [...inputs.random.filter(fits), ...inputs.adapted]) await this.attempt(args);
    // The edges that came before the first success, now beside arguments that work.
    for (const args of inputs.chosen.map(onWorking).filter(fits)) await this.attempt(args);
    const invalid = inputs.invalid.map(onWorking).filter((args) => !fits(args));
    for (const args of invalid.slice(0, MAX_INVALID_CALLS)) await this.attempt(args, true);
  }

  private inputs(): Inputs | undefined {
    const { tool, isWrite, plan } = this;
    try {
      const seen = (name: string): unknown[] => this.seen.find(tool.name, name, isWrite);
      return inputsFor(tool, { seen, isWrite }, plan.seed, plan.targets);
    } catch (error) {
      if (!(error instanceof ParserError)) throw error;
      this.obstacle = `Its input schema cannot be read: ${error.message}`;
      return undefined;
    }
  }

  private async attempt(args: unknown, mustBeRefused = false): Promise<void> {
    const isOver = this.isCutOff || this.costlyCalls >= MAX_COSTLY_CALLS || this.failures.size >= MAX_FAILURES;
    if (isOver || args === undefined || this.sent.has(stringifyJson(args))) return;
    this.sent.add(stringifyJson(args));
    const { record, fault } = await this.send(args, mustBeRefused);

    if (record.status === "skipped") this.isCutOff = true;
    if (record.status === "aborted" || record.status === "unknown")
      this.costlyCalls += fault?.code === "hang" ? MAX_COSTLY_CALLS : 1;
    if (record.status === "completed" && this.caller.checkArguments(args).success) {
      this.successes++;
      this.working ??= args;
      this.seen.remember(this.tool.name, record.result);
      this.proposal.observe(args, record);
    } else if (this.sent.size === 1 || this.isCutOff) {
      const isSlow = record.status === "aborted";
      this.obstacle = isSlow ? "It needs a longer --timeout." : `It answered: ${shorten(record.error ?? "")}`;
    }
    if (record.status === "failed" && !fault && !this.faultOf(args))
      this.noteRefusal(shorten(record.error ?? ""), args);
    if (fault && !this.failures.has(kindOf(fault))) {
      const failure = await this.smallest({ ...fault, args }, mustBeRefused);
      if (failure) this.failures.set(kindOf(fault), failure);
    }
    await this.plan.lapses.accountForExit();
  }

  /** A bug in words that are not known as a runtime's looks like any refusal, so a person is shown them all. */
  private noteRefusal(message: string, args: unknown): void {
    const wording = wordingOf(message, args);
    if (this.refusals.has(wording) || this.refusals.size >= MAX_REFUSALS) return;
    this.refusals.set(wording, { message, arguments: args });
  }

  private async send(args: unknown, mustBeRefused: boolean, timeoutMs?: number): Promise<Outcome> {
    const outcome = await this.caller.send(args, timeoutMs);
    const { status, attached } = outcome.record;
    if (status === "completed" || status === "failed") this.suspect(args);
    // An API's arguments go into a URL, where any value is text.
    if (!mustBeRefused || status !== "completed" || !attached?.mcpResult) return outcome;
    const message = `The call succeeded, although its schema refuses it: ${this.faultOf(args)}`;
    return { ...outcome, fault: { code: "accepted_invalid", place: "inputSchema", message } };
  }

  /** What the schema has against these arguments, or nothing. */
  private faultOf(args: unknown): string {
    const checked = this.caller.checkArguments(args);
    return checked.success ? "" : describeErrors(checked);
  }

  /** It gives nothing if an earlier call turns out to be the cause. */
  private async smallest(found: Failure, mustBeRefused: boolean): Promise<Failure | undefined> {
    const ownFault = this.faultOf(found.args);
    const isHang = found.code === "hang";
    const again = async (args: unknown, timeoutMs?: number): Promise<Failure | undefined> => {
      const { fault } = await this.send(args, mustBeRefused, timeoutMs);
      return fault && kindOf(fault) === kindOf(found) ? { ...fault, args } : undefined;
    };
    if (found.isCostly && !isHang && !(await again(found.args))) {
      if (await this.plan.lapses.findCulprit()) return undefined;
      return { ...found, message: `${found.message} It did not happen again, so an earlier call may be the cause.` };
    }

    let smallest = found;
    let [calls, costly] = [0, 0];
    await shrink(found.args, async (args) => {
      if (calls >= MAX_SHRINKING_CALLS || costly >= MAX_COSTLY_SHRINKS) return undefined;
      if (this.faultOf(args) !== ownFault) return false;
      calls++;
      const failure = await again(args, isHang ? this.caller.patienceMs : undefined);
      if (failure?.isCostly) costly++;
      smallest = failure ?? smallest;
      return failure !== undefined;
    });
    // The search did not wait for the whole time limit.
    if (isHang && smallest !== found) smallest = (await again(smallest.args)) ?? found;
    if (!ownFault || found.code === "accepted_invalid") return smallest;
    return { ...smallest, message: `${smallest.message} The call is invalid, and should be refused: ${ownFault}` };
  }

  private suspect(args: unknown): void {
    this.plan.lapses.suspect({
      repeat: () => this.plan.revive(this.tool).then(() => this.caller.send(args)),
      blame: (message) => {
        const failure: Failure = { code: "crash", message: shorten(message), isCostly: true, args };
        this.failures.set(kindOf(failure), failure);
        this.costlyCalls = MAX_COSTLY_CALLS;
      },
    });
  }
}
