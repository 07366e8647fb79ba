import type { CheckResult, Diagnostic, Tool } from "@toolshape/schema-ast";
import { type Countdown, inToolList, tryStringifyJson } from "@toolshape/schema-ast/internal";
import { jsonLength } from "../json-length.ts";
import type { WorkerLink } from "./worker-link.ts";

interface CheckContext {
  isLong: boolean;
  clock: Countdown;
  link: WorkerLink;
}

type Check = (args: unknown, context: CheckContext) => CheckResult | Promise<CheckResult>;

/** A regular expression can take exponential time, and so can the branches of a recursive schema. */
const MAY_BE_SLOW = /"(pattern|\$ref|\$dynamicRef|\$recursiveRef)":"|"patternProperties":/;
/** Arguments with longer JSON are checked in the worker, since repairing or explaining them can be slow. */
const MAX_LENGTH_IN_HOST = 100_000;

let validator: typeof import("@toolshape/validator/arguments") | undefined;
let loading: Promise<void> | undefined;

/** @param frameLength is the length of the frame that they came in. Those in a short frame need no measuring. */
export function hasLongArguments(json: unknown, frameLength: number): boolean {
  return frameLength > MAX_LENGTH_IN_HOST && jsonLength(json, MAX_LENGTH_IN_HOST) > MAX_LENGTH_IN_HOST;
}

/** Checks arguments against their tool's schema: in the host, or in the worker where a timeout can end a slow check. */
export class ArgumentChecks {
  private readonly checks = new Map<Tool, Check>();
  private readonly reported = new Set<Tool>();
  private readonly tools: readonly Tool[];
  private readonly onDiagnostic: (diagnostic: Diagnostic) => void;

  constructor(tools: readonly Tool[], onDiagnostic: (diagnostic: Diagnostic) => void) {
    this.tools = tools;
    this.onDiagnostic = onDiagnostic;
  }

  check(tool: Tool, args: unknown, context: CheckContext): CheckResult | Promise<CheckResult> {
    let check = this.checks.get(tool);
    if (!check) {
      check = this.createCheck(tool);
      this.checks.set(tool, check);
    }
    return check(args, context);
  }

  private createCheck(tool: Tool): Check {
    const inHost = this.inHost(tool);
    const schema = tryStringifyJson(tool.parameters);
    // The checker reports a schema that is not JSON.
    if (schema === undefined) return inHost;
    const inWorker = this.inWorker(tool, schema);
    if (MAY_BE_SLOW.test(schema)) return inWorker;
    return (args, context) => (context.isLong ? inWorker : inHost)(args, context);
  }

  private inWorker(tool: Tool, schema: string): Check {
    return async (args, { link }) => {
      const { result, diagnostic } = await link.checkArguments(schema, args);
      if (diagnostic) this.reportOnce(tool, diagnostic);
      return result ?? { success: true, data: args };
    };
  }

  private inHost(tool: Tool): Check {
    let compiled: ((args: unknown) => CheckResult) | undefined;
    const check: Check = (args, context) => {
      if (!validator) return context.clock.pauseFor(loadValidator()).then(() => check(args, context));
      const onDiagnostic = (diagnostic: Diagnostic): void => this.reportOnce(tool, diagnostic);
      compiled ??= validator.createArgumentChecker(tool.parameters ?? true, { onDiagnostic });
      return compiled(args);
    };
    return check;
  }

  private reportOnce(tool: Tool, diagnostic: Diagnostic): void {
    if (this.reported.has(tool)) return;
    this.reported.add(tool);
    const named = {
      ...diagnostic,
      path: `parameters${diagnostic.path}`,
      message: `${tool.name}: ${diagnostic.message}`,
    };
    this.onDiagnostic(inToolList(named, this.tools.indexOf(tool)));
  }
}

function loadValidator(): Promise<void> {
  loading ??= import("@toolshape/validator/arguments").then((loaded) => {
    validator = loaded;
  });
  return loading;
}
