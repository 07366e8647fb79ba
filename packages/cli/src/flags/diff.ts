import type { CommandSpec } from "./command.ts";
import { formatOption } from "./findings.ts";
import { withSourceFlags } from "./groups.ts";

export const diff: CommandSpec = {
  usage: "diff OLD_FILE SOURCE",
  description: "list what changed since a saved list, and fail if it breaks callers",
  define: (command) => withSourceFlags(command.argument("<oldFile>").addOption(formatOption())),
  load: () => import("../commands/diff.ts"),
};
