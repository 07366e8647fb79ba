import { FINDING_CODES, TARGETS, validateToolsList } from "@toolshape/validator/internal";
import { type AcceptanceOptions, readAcceptance } from "../findings/acceptance.ts";
import { type CheckedTool, hasError } from "../findings/checked-tool.ts";
import { formatGithub } from "../findings/github.ts";
import { checkTokens, checkWarnings } from "../findings/list-issues.ts";
import { checkList, countTools, serverLists } from "../findings/server-lists.ts";
import { formatText } from "../findings/text.ts";
import type { SourceOptions } from "../source/source.ts";
import { withSource } from "../source/with-source.ts";
import { chooseTargets } from "../targets.ts";
import { printJson, write } from "../terminal/output.ts";
import { countingStep, showStep } from "../terminal/progress.ts";
import { paintFor } from "../terminal/text.ts";

interface CheckOptions extends SourceOptions, AcceptanceOptions {
  target?: string[];
  prefix?: string;
  format: "text" | "json" | "github";
  verbose?: boolean;
  fix?: boolean;
  maxWarnings?: number;
  maxTokens?: number;
}

const EMPTY_LIST = "empty_list";

export default async function check(options: CheckOptions): Promise<number> {
  const { ignore = [], verbose = false } = options;
  const targets = chooseTargets(options.target ?? ["chatgpt"], TARGETS);
  const ofTools = ignore.filter((pattern) => pattern !== EMPTY_LIST);
  const accept = await readAcceptance({ ...options, ignore: ofTools }, FINDING_CODES);

  return withSource(options, { judgesTools: true }, async (source) => {
    const groups = options.fix
      ? (await import("../findings/fixed-list.ts")).printFixed(source, targets)
      : source.groups;
    const lists = serverLists({ groups, file: source.file }, options);
    const found: CheckedTool[] = [];
    const checking = countingStep("Checking", countTools(lists));
    for (const list of lists) {
      for (const tool of checkList(list, targets, lists.length > 1)) checking(found.push(tool));
    }

    showStep("Gathering the findings");
    const checked = accept(found, { targets, isIncomplete: source.isIncomplete });
    // Among several servers, one may well have only resources or prompts.
    const isEmpty = found.length === 0 && !ignore.includes(EMPTY_LIST);
    const listIssues = [
      ...(isEmpty ? (validateToolsList({ tools: [] }).issues ?? []) : []),
      ...checkWarnings(checked, options.maxWarnings),
      ...(await checkTokens(lists, targets, options.maxTokens)),
    ];
    const valid = listIssues.length === 0 && !checked.some(hasError);

    const stream = options.fix ? process.stderr : process.stdout;
    if (options.format === "json") {
      const tools = checked.map(({ server, name, issues }) => ({ server, name, valid: !hasError({ issues }), issues }));
      printJson({ valid, tools, issues: listIssues.length > 0 ? listIssues : undefined }, stream);
    } else if (options.format === "github") {
      write(await formatGithub(checked, listIssues, { verbose, file: source.file }), stream);
    } else write(formatText(checked, listIssues, { verbose, targets, paint: paintFor(stream) }), stream);

    // A server that was not checked must not pass for a clean one.
    if (source.isIncomplete) return 2;
    return valid ? 0 : 1;
  });
}
