import type { CommandSpec } from "./command.ts";
import { withLiveSourceFlags, withPolicyFlags } from "./groups.ts";
import { milliseconds } from "./values.ts";

export const call: CommandSpec = {
  usage: "call TOOL [JSON] SOURCE",
  description: "call one tool with these arguments (JSON, or - for stdin), and print its result as JSON",
  define: (command) =>
    withLiveSourceFlags(
      withPolicyFlags(command)
        .argument("<tool>")
        .argument("[json]")
        .option("--unchecked", "send the arguments as they are, even if the schema refuses them")
        .option("--timeout <ms>", "how long to wait (default: the entry's limit, or 300000)", milliseconds),
    ),
  load: () => import("../commands/call.ts"),
};
