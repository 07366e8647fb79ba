import type { CheckResult, Diagnostic, JSONSchema, Tool } from "@toolshape/schema-ast";
import { lengthOf } from "../json-length.ts";
import type { CheckResponse } from "../wire/protocol.ts";

/** What a check needs of the run that it is made for. */
export interface CheckingRun {
  readonly isCheckingInWorker: boolean;
  checkInWorker(schema: string, args: unknown): Promise<CheckResponse>;
  withoutClock<Value>(wait: Promise<Value>): Promise<Value>;
}

type Check = (args: unknown, run: CheckingRun) => CheckResult | Promise<CheckResult>;

/** A regular expression can take exponential time, and so can the branches of a recursive schema. */
const MAY_BE_SLOW = /"(pattern|\$ref|\$dynamicRef|\$recursiveRef)":"|"patternProperties":/;
/** Of the arguments' JSON. To repair or explain longer ones can take more than a moment. */
const MAX_LENGTH_IN_HOST = 100_000;

let validator: typeof import("@toolshape/validator/arguments") | undefined;
let loading: Promise<void> | undefined;

/** The check of each tool's arguments: its own, or else its schema's, made on first use. */
export class ArgumentChecks {
  private readonly checks = new Map<Tool, Check>();
  private readonly reported = new Set<Tool>();
  private readonly tools: readonly Tool[];
  private readonly onDiagnostic: (diagnostic: Diagnostic) => void;

  constructor(tools: readonly Tool[], onDiagnostic: (diagnostic: Diagnostic) => void) {
    this.tools = tools;
    this.onDiagnostic = onDiagnostic;
  }

  check(tool: Tool, args: unknown, run: CheckingRun): CheckResult | Promise<CheckResult> {
    if (tool.validate) return tool.validate(args);
    let check = this.checks.get(tool);
    if (!check) {
      check = this.whereItIsSafe(tool);
      this.checks.set(tool, check);
    }
    return check(args, run);
  }

  private whereItIsSafe(tool: Tool): Check {
    const inHost = this.inHost(tool);
    const schema = jsonOf(tool.parameters);
    if (schema === undefined) return inHost;
    const inWorker = this.inWorker(tool, schema);
    if (MAY_BE_SLOW.test(schema)) return inWorker;
    return (args, run) => {
      // A call follows an earlier one into the worker, so as not to overtake it.
      const needsWorker = run.isCheckingInWorker || lengthOf(args, MAX_LENGTH_IN_HOST) > MAX_LENGTH_IN_HOST;
      return (needsWorker ? inWorker : inHost)(args, run);
    };
  }

  private inWorker(tool: Tool, schema: string): Check {
    return async (args, run) => {
      const { result, diagnostic } = await run.checkInWorker(schema, args);
      if (diagnostic) this.reportOnce(tool, diagnostic);
      return result ?? { success: true, data: args };
    };
  }

  private inHost(tool: Tool): Check {
    let compiled: ((args: unknown) => CheckResult) | undefined;
    const check: Check = (args, run) => {
      if (!validator) return run.withoutClock(loadValidator()).then(() => check(args, run));
      const onDiagnostic = (diagnostic: Diagnostic): void => this.reportOnce(tool, diagnostic);
      compiled ??= validator.createArgumentChecker(tool.parameters ?? true, { onDiagnostic });
      return compiled(args);
    };
    return check;
  }

  private reportOnce(tool: Tool, diagnostic: Diagnostic): void {
    if (this.reported.has(tool)) return;
    this.reported.add(tool);
    const path = `tools[${this.tools.indexOf(tool)}].parameters${diagnostic.path}`;
    this.onDiagnostic({ ...diagnostic, path, message: `${tool.name}: ${diagnostic.message}` });
  }
}

function loadValidator(): Promise<void> {
  loading ??= import("@toolshape/validator/arguments").then((loaded) => {
    validator = loaded;
  });
  return loading;
}

function jsonOf(schema: JSONSchema): string | undefined {
  try {
    return JSON.stringify(schema);
  } catch {
    // It is not JSON, which the checker will report.
    return undefined;
  }
}
