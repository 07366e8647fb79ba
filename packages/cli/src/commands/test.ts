import type { Selection } from "@toolshape/policy";
import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { maskSecrets, qualifiedName } from "@toolshape/schema-ast/internal";
import { TARGETS } from "@toolshape/validator/internal";
import { type AcceptanceOptions, readAcceptance } from "../findings/acceptance.ts";
import { hasError } from "../findings/checked-tool.ts";
import { type Annotation, formatGithub } from "../findings/github.ts";
import { checkWarnings } from "../findings/list-issues.ts";
import { guardedTools } from "../guards.ts";
import { interruption } from "../interruption.ts";
import { Lapses } from "../live-test/lapses.ts";
import { CODES, resultOf, TARGET } from "../live-test/results.ts";
import { chooseTools, type LeftOut, testTools } from "../live-test/schedule.ts";
import { formatTestReport, statusOf, type TestReport } from "../live-test/text.ts";
import type { SourceOptions } from "../source/source.ts";
import { withSource } from "../source/with-source.ts";
import { chooseTargets } from "../targets.ts";
import { printError } from "../terminal/messages.ts";
import { printJson, write } from "../terminal/output.ts";
import { paintFor } from "../terminal/text.ts";

interface TestOptions extends SourceOptions, Selection, AcceptanceOptions {
  writes?: string[];
  seed: number;
  timeout: number;
  target?: string[];
  format: "text" | "json" | "github";
  maxWarnings?: number;
}

const NOTHING_TESTED: Diagnostic = {
  severity: "error",
  code: "nothing_tested",
  path: "tools",
  message: "No call of any tool succeeded, so nothing is known of the server.",
  hint: "Mark the tools that only read with readOnlyHint, or name some with --writes.",
};

export default async function test(options: TestOptions): Promise<number> {
  if (options.file !== undefined)
    throw new Error("A saved list cannot be called. Use --config, --url, --openapi or -- COMMAND.");
  const { seed, timeout: timeoutMs } = options;
  const targets = chooseTargets(options.target ?? [], TARGETS);
  const accept = await readAcceptance(options, CODES);
  const lapses = new Lapses();

  return withSource(options, { onLapse: (lapse) => lapses.note(lapse) }, async (source) => {
    const { chosen, leftOut } = chooseTools(guardedTools(source, options), options.writes);
    const revive = async ({ namespace }: Tool): Promise<void> => {
      const server = source.upstream?.servers.find((each) => each.namespace === namespace);
      if (server) await source.upstream?.retry(server.name);
    };
    const tests = await testTools(chosen, { seed, targets, timeoutMs, revive, lapses, signal: interruption() });
    const cutOff = tests.find(({ isCutOff }) => isCutOff);
    if (cutOff) printError(`The test is incomplete. ${cutOff.obstacle}`);
    const isIncomplete = source.isIncomplete || cutOff !== undefined;

    const found = maskSecrets(tests.map((each, index) => resultOf(each, index, options)));
    const isBlind = tests.every(({ successes, failures }) => successes + failures.size === 0);
    const called = chosen.map(qualifiedName);
    const skipped = source.tools.map(qualifiedName).filter((name) => !called.includes(name));
    const tools = accept(found, { targets: [TARGET], skipped, isIncomplete: isIncomplete || isBlind });
    const issues = [...(isBlind ? [NOTHING_TESTED] : []), ...checkWarnings(tools, options.maxWarnings)];
    const valid = issues.length === 0 && !tools.some(hasError);
    await print({ valid, seed, tools, leftOut, issues }, options.format);
    if (isIncomplete) return 2;
    return valid ? 0 : 1;
  });
}

async function print(report: TestReport, format: TestOptions["format"]): Promise<void> {
  const { tools, issues, leftOut } = report;
  if (format === "text") write(formatTestReport(report, paintFor(process.stdout)));
  else if (format === "github") write(await formatGithub(tools, [...issues, ...noticeOf(leftOut)], { verbose: true }));
  else printJson({ ...report, tools: tools.map((tool) => ({ ...tool, index: undefined, status: statusOf(tool) })) });
}

function noticeOf(leftOut: LeftOut[]): Annotation[] {
  const message = `These tools were not called: ${leftOut.map(({ tool }) => tool).join(", ")}.`;
  return leftOut.length > 0 ? [{ severity: "notice", code: "left_out", message }] : [];
}
