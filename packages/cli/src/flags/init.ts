import type { CommandSpec } from "./command.ts";

export const init: CommandSpec = {
  usage: "init [FILE…]",
  description: "put the servers of your MCP clients behind the gateway",
  define: (command) =>
    command
      .argument("[files...]", "only these clients' files (default: yours, and the current project's)")
      .option("--yes", "do not ask")
      .option("--undo", "put the servers back"),
  load: () => import("../commands/init.ts"),
};
