import type { CommandSpec } from "./command.ts";
import { storeFlag } from "./groups.ts";

export const approve: CommandSpec = {
  usage: "approve [ID]",
  description: "approve or deny the calls that wait, of one run or of all",
  define: (command) => command.argument("[id]").addOption(storeFlag()),
  load: () => import("../commands/approve.ts"),
};
