import type { CommandSpec } from "./command.ts";
import { withFindingFlags } from "./findings.ts";
import { withGuardFlags, withSourceFlags } from "./groups.ts";
import { collect, LARGEST, milliseconds, wholeNumber } from "./values.ts";

export const test: CommandSpec = {
  usage: "test SOURCE",
  description: "call a live server's read-only tools with arguments from their schemas, and report what breaks",
  define: (command) =>
    withSourceFlags(
      withGuardFlags(
        withFindingFlags(
          command
            .option("--writes <pattern>", "also call these tools, which may change or delete data; repeatable", collect)
            .option("--seed <n>", "the same seed gives the same calls", wholeNumber(0, LARGEST), 1)
            .option("--timeout <ms>", "after this long without an answer, a call hangs", milliseconds, 5000)
            .option("--target <target>", "also send what this provider's adapted form allows; repeatable", collect),
        ),
      ),
    ),
  load: () => import("../commands/test.ts"),
};
