import type { Selection } from "@toolshape/policy";
import { createSandbox, type RunResult, summarizeRun } from "@toolshape/sandbox";
import { stringifyJson } from "@toolshape/schema-ast";
import { groupBy, qualifiedName } from "@toolshape/schema-ast/internal";
import { readText } from "@toolshape/sources/internal/files";
import { guardedTools } from "../guards.ts";
import { interruption } from "../interruption.ts";
import type { SourceOptions } from "../source/source.ts";
import { readsStdin, withSource } from "../source/with-source.ts";
import { isInMemory } from "../store.ts";
import { terminalApproval } from "../terminal/approval.ts";
import { diagnosticPrinter, printError, printNote, printWarning } from "../terminal/messages.ts";
import { printJson } from "../terminal/output.ts";
import { terminalQuestions } from "../terminal/questions.ts";

interface RunOptions extends SourceOptions, Selection {
  script: string;
  timeout?: number;
  memory?: number;
  typeCheck?: boolean;
}

/** Enough to tell one call from another. */
const MAX_ARGUMENTS_LENGTH = 200;

export default async function run(options: RunOptions): Promise<number> {
  if (options.script === "-" && readsStdin(options)) {
    throw new Error("The script and the tools cannot both come from stdin.");
  }
  const script = await readText(options.script);
  return withSource(options, { resourceTools: true }, async (source) => {
    const tools = guardedTools(source, options);
    const { timeout, memory: memoryLimitMb, typeCheck } = options;
    const store = await source.store();
    const sandbox = createSandbox(tools, {
      timeout,
      memoryLimitMb,
      typeCheck: typeCheck && { resolveFrom: import.meta.url },
      store,
      onDiagnostic: diagnosticPrinter(tools),
    });
    const result = await sandbox.run(script.text, {
      signal: interruption(),
      onApproval: terminalApproval(),
      ask: terminalQuestions(),
    });
    for (const line of result.logs) printNote(line);
    if (result.success) printJson(result.output ?? null);
    else printFailure(result, script.name);
    printUnknownCalls(result);
    // What is kept in memory ends with this command.
    const writesHandle = isInMemory(options.store) ? undefined : result.writesHandle;
    const { notes = [] } = summarizeRun({ ...result, output: null, logs: [], writesHandle });
    for (const note of notes) printNote(`note: ${note}`);
    return result.success ? 0 : 1;
  });
}

function printFailure({ error, toolCalls }: RunResult, scriptName: string): void {
  const place = [scriptName, error?.line, error?.column].filter((part) => part !== undefined).join(":");
  printError(`${place}: ${error?.message} [${error?.code}]`);
  const completed = toolCalls.filter(({ status }) => status === "completed");
  if (completed.length === 0) return;
  const counts = Array.from(groupBy(completed, qualifiedName), ([name, calls]) => `${name} ×${calls.length}`);
  printNote(`Calls that completed: ${counts.join(", ")}`);
}

/** Also after a success, since a script may have caught such a call's error. */
function printUnknownCalls({ toolCalls }: RunResult): void {
  for (const { status, spelling, args, error } of toolCalls) {
    if (status !== "unknown" && status !== "aborted") continue;
    const json = stringifyJson(args) ?? "";
    const shown = json.length > MAX_ARGUMENTS_LENGTH ? `${json.slice(0, MAX_ARGUMENTS_LENGTH)}…` : json;
    printWarning(`${spelling}(${shown}) was sent, and may have taken effect: ${error} [${status}]`);
  }
}
