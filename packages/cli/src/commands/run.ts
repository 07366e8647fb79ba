import { createSandbox, type RunResult, summarizeRun } from "@toolshape/sandbox";
import { count, groupBy, qualifiedName } from "@toolshape/schema-ast/internal";
import { readText } from "@toolshape/sources/internal/files";
import { filesFolder } from "../files-folder.ts";
import { type Guards, ruledTools } from "../guards.ts";
import { interruption } from "../interruption.ts";
import type { SourceOptions } from "../source/source.ts";
import { readsStdin, withSource } from "../source/with-source.ts";
import { isInMemory } from "../store.ts";
import { terminalApprovalOfRun } from "../terminal/approval.ts";
import { describeCall } from "../terminal/calls.ts";
import { diagnosticPrinter, printError, printNote, printWarning } from "../terminal/messages.ts";
import { printJson } from "../terminal/output.ts";
import { showStep, showsProgress } from "../terminal/progress.ts";
import { terminalQuestions } from "../terminal/questions.ts";
import { jailOf, startWorkerEarly, type WorkerFlags } from "../workers.ts";

interface RunOptions extends SourceOptions, WorkerFlags, Guards {
  script: string;
  timeout?: number;
  memory?: number;
  typeCheck?: boolean;
  files?: string;
}

/** Calls whose effect is unknown are all named, since each needs checking. */
const MAX_FAILED_CALLS = 20;

export default async function run(options: RunOptions): Promise<number> {
  if (options.script === "-" && readsStdin(options)) {
    throw new Error("The script and the tools cannot both come from stdin.");
  }
  void startWorkerEarly(options);
  const script = await readText(options.script);
  return withSource(options, { resourceTools: true }, async (source) => {
    const tools = await ruledTools(source, options);
    const { timeout, memory: memoryLimitMb, typeCheck } = options;
    const store = await source.store();
    const sandbox = createSandbox(tools, {
      timeout,
      memoryLimitMb,
      jail: jailOf(options),
      typeCheck: typeCheck && { resolveFrom: import.meta.url },
      store,
      filesFolder: await filesFolder(options.files),
      onDiagnostic: diagnosticPrinter(tools),
    });
    let calls = 0;
    showStep(`Running ${script.name}`);
    const result = await sandbox.run(script.text, {
      // A listener makes each result be searched for secrets.
      onToolCall: showsProgress ? () => showStep(`Running ${script.name}: ${count(++calls, "call")}`) : undefined,
      signal: interruption(),
      onApproval: terminalApprovalOfRun(),
      ask: terminalQuestions(),
    });
    for (const line of result.logs) printNote(line);
    if (result.success) printJson(result.output ?? null);
    else printFailure(result, script.name);
    printProblems(result);
    // What is kept in memory ends with this command.
    const writesHandle = isInMemory(options.store) ? undefined : result.writesHandle;
    const untypedResults = result.success ? undefined : result.untypedResults;
    const { notes = [] } = summarizeRun({ ...result, output: null, logs: [], writesHandle, untypedResults });
    for (const note of notes) printNote(`note: ${note}`);
    for (const { path, size } of result.files ?? []) printNote(`file: ${path} (${count(size, "byte")})`);
    return result.success ? 0 : 1;
  });
}

function printFailure({ error, toolCalls }: RunResult, scriptName: string): void {
  const place = [scriptName, error?.line, error?.column].filter((part) => part !== undefined).join(":");
  const message = `${place}: ${error?.message}`;
  // A syntax error ends in its quoted line, under which nothing but the mark belongs.
  printError(message.replace(error?.code === "syntax_error" ? /$/m : /$/, ` [${error?.code}]`));
  const completed = toolCalls.filter(({ status }) => status === "completed");
  if (completed.length === 0) return;
  const counts = Array.from(groupBy(completed, qualifiedName), ([name, calls]) => `${name} ×${calls.length}`);
  printNote(`Calls that completed: ${counts.join(", ")}`);
}

/** Also after a success, since a script may have caught such a call's error. */
function printProblems({ toolCalls, error: failure }: RunResult): void {
  const failed: string[] = [];
  for (const call of toolCalls) {
    const { status, error = "" } = call;
    if (status === "unknown" || status === "aborted") {
      printWarning(`${describeCall(call)} was sent, and may have taken effect: ${error} [${status}]`);
    } else if (status !== "completed" && !failure?.message.includes(error)) {
      failed.push(`${describeCall(call)} ${status === "failed" ? "failed" : "was not sent"}: ${error} [${status}]`);
    }
  }
  for (const line of failed.slice(0, MAX_FAILED_CALLS)) printWarning(line);
  const more = failed.length - MAX_FAILED_CALLS;
  if (more > 0) printWarning(`${more} more did not complete. \`toolshape runs\` shows all calls of a run.`);
}
