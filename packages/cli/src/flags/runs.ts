import { Option } from "commander";
import type { CommandSpec } from "./command.ts";
import { storeFlag } from "./groups.ts";
import { LARGEST, wholeNumber } from "./values.ts";

export const runs: CommandSpec = {
  usage: "runs [ID]",
  description: "list the runs in the store, newest first, or show one in full",
  define: (command) =>
    command
      .argument("[id]")
      .option("--limit <count>", "how many runs to list (default: 50, and all in JSON)", wholeNumber(1, LARGEST))
      .addOption(new Option("--format <format>", "how to print them").choices(["text", "json"]).default("text"))
      .addOption(storeFlag()),
  load: () => import("../commands/runs.ts"),
};
