import type { CommandSpec } from "./command.ts";
import { amount, withFindingFlags } from "./findings.ts";
import { withSourceFlags } from "./groups.ts";
import { collect } from "./values.ts";

export const check: CommandSpec = {
  usage: "check SOURCE",
  description: "find what providers refuse or lose",
  define: (command) =>
    withSourceFlags(
      withFindingFlags(command)
        .option(
          "--target <target>",
          "mcp, chatgpt (default), codex, harmony, openai, openai-strict, anthropic, anthropic-strict, gemini, xai, moonshot, llama.cpp or all; repeatable",
          collect,
        )
        .option("--prefix <prefix>", "such as mcp__my_connector__, which counts toward a name's length")
        .option("--verbose", "list every finding, minor ones too")
        .option("--max-tokens <n>", "fail if the list costs a model more tokens", amount)
        .option("--fix", "print the list with the lossless fixes applied; findings go to stderr"),
    ),
  load: () => import("../commands/check.ts"),
};
