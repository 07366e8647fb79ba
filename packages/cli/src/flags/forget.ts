import type { CommandSpec } from "./command.ts";
import { storeFlag } from "./groups.ts";

export const forget: CommandSpec = {
  usage: "forget [ID]",
  description: "lift the rules with `after`: forget what you have read, or the caller of that run",
  define: (command) => command.argument("[id]").addOption(storeFlag()),
  load: () => import("../commands/forget.ts"),
};
