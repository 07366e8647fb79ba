import type { CommandSpec } from "./command.ts";
import { withPolicyFlags, withSandboxFlags, withSourceFlags } from "./groups.ts";

export const run: CommandSpec = {
  usage: "run SCRIPT SOURCE",
  description: "run a script (a file, or -) against the tools in a sandbox, and print its result as JSON",
  define: (command) =>
    withSourceFlags(
      withPolicyFlags(withSandboxFlags(command))
        .argument("<script>")
        .option("--type-check", "refuse a script that misuses a tool, before any tool runs"),
    ),
  load: () => import("../commands/run.ts"),
};
