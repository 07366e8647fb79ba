import {
  type CallRecord,
  type CallStatus,
  callTool,
  type Tool,
  type ToolContext,
  ToolError,
} from "@toolshape/schema-ast";
import {
  blocksBeside,
  Countdown,
  dataBeside,
  isObject,
  maskSecrets,
  newCallRecord,
  qualifiedName,
} from "@toolshape/schema-ast/internal";
import { parseData, readText } from "@toolshape/sources/internal/files";
import { createArgumentChecker } from "@toolshape/validator/arguments";
import { findTool } from "../find-tool.ts";
import { type Guards, hasGuards, ruledTools } from "../guards.ts";
import { interruption } from "../interruption.ts";
import type { SourceOptions } from "../source/source.ts";
import { readsStdin, withSource } from "../source/with-source.ts";
import { terminalApproval } from "../terminal/approval.ts";
import { printBlock, printDiagnostic, printError, printNote } from "../terminal/messages.ts";
import { printJson } from "../terminal/output.ts";
import { showStep } from "../terminal/progress.ts";
import { terminalQuestions } from "../terminal/questions.ts";

interface CallOptions extends SourceOptions, Guards {
  tool: string;
  json?: string;
  timeout?: number;
  unchecked?: boolean;
}

const DEFAULT_TIMEOUT_MS = 300_000;
const OUTCOMES: Record<Exclude<CallStatus, "completed">, string> = {
  failed: "failed",
  unknown: "was sent, and may have taken effect",
  aborted: "was sent, and may have taken effect",
  invalid: "was not sent",
  denied: "was not sent",
  skipped: "was not sent",
};

export default async function call(options: CallOptions): Promise<number> {
  const args = await readArguments(options);
  // Only with all servers up can a guard be checked for typos.
  const onlyServer = hasGuards(options) ? undefined : /^(.+?)\./.exec(options.tool)?.[1];
  return withSource(options, { resourceTools: true, onlyServer }, async (source) => {
    const tool = findTool(options.tool, source.tools, await ruledTools(source, options));
    const record = await perform(tool, args, options);
    const { status, result, error, attached } = record;
    for (const block of blocksBeside(error ?? result, attached)) printBlock(qualifiedName(tool), block);
    if (status === "completed") printJson(maskSecrets(result ?? null));
    else printFailure(record, OUTCOMES[status]);
    return status === "completed" ? 0 : 1;
  });
}

async function readArguments({ json = "{}", ...source }: CallOptions): Promise<unknown> {
  if (json === "-" && readsStdin(source)) {
    throw new Error("The arguments and the tools cannot both come from stdin.");
  }
  const file = json === "-" ? await readText(json) : { name: "arguments", text: json };
  // A lone word is most likely a file's name, which a syntax error would not explain.
  const args = /^\s*[\w./\\-]+\s*$/.test(file.text) ? file.text : await parseData(file);
  if (isObject(args)) return args;
  throw new Error(`The arguments must be a JSON object, such as '{"path": "a.txt"}', or - to read one from stdin.`);
}

async function perform(tool: Tool, args: unknown, options: CallOptions): Promise<CallRecord> {
  const timeout = options.timeout ?? tool.timeout ?? DEFAULT_TIMEOUT_MS;
  const ending = new AbortController();
  const signal = AbortSignal.any([interruption(), ending.signal]);
  // The time that a person takes to approve or to answer does not count.
  const clock = new Countdown(timeout, () => ending.abort(new Error(`No answer came within ${timeout} ms.`)));
  const askUser = terminalQuestions();
  const ask: ToolContext["ask"] = askUser && ((question) => clock.pauseFor(askUser(question, { ...tool, signal })));

  const calling = `Calling ${qualifiedName(tool)}`;
  const progress: ToolContext["progress"] = ({ progress: done, total, message }) =>
    showStep(`${calling}: ${maskSecrets(message) ?? (total ? `${done} of ${total}` : done)}`);
  showStep(calling);

  const record = newCallRecord("1", tool, args);
  await callTool(tool, record, {
    context: { signal, ask, progress },
    check: options.unchecked
      ? (data) => ({ success: true, data })
      : createArgumentChecker(tool.parameters, { onDiagnostic: printDiagnostic }),
    approve: terminalApproval(),
    admit() {
      signal.throwIfAborted();
      clock.resume();
    },
  });
  clock.pause();
  if (record.status === "aborted" && ending.signal.aborted) record.status = "unknown";
  // A question that the server has not waited for would hold the terminal.
  ending.abort();
  return record;
}

function printFailure({ status, error = "", thrown, ...tool }: CallRecord, outcome: string): void {
  printError(`${qualifiedName(tool)} ${outcome}: ${error} [${status}]`);
  const data = ToolError.isInstance(thrown) && dataBeside(error, thrown.data);
  if (data) printNote(`Its data: ${data}`);
}
