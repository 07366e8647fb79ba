import { type Command, Option } from "commander";
import { collect, wholeNumber } from "./values.ts";

export const amount: (text: string) => number = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export function formatOption(): Option {
  return new Option("--format <format>", "how to print the result").choices(["text", "json", "github"]).default("text");
}

/** `format`, `maxWarnings` and `AcceptanceOptions`. */
export function withFindingFlags(command: Command): Command {
  return command
    .addOption(formatOption())
    .option("--ignore <code[:tool]>", "leave out the findings with this code, or only one tool's; repeatable", collect)
    .option("--baseline <file>", "leave out the findings that this file lists")
    .option("--update-baseline", "write today's findings to the --baseline file")
    .option("--max-warnings <n>", "fail if there are more warnings, not counting minor ones", amount);
}
