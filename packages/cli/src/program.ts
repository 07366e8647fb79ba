import { messageOf } from "@toolshape/schema-ast/internal";
import { Command, CommanderError } from "commander";
import { adapt } from "./flags/adapt.ts";
import { approve } from "./flags/approve.ts";
import { call } from "./flags/call.ts";
import { check } from "./flags/check.ts";
import type { CommandSpec } from "./flags/command.ts";
import { showConsole } from "./flags/console.ts";
import { diff } from "./flags/diff.ts";
import { forget } from "./flags/forget.ts";
import { SOURCES } from "./flags/groups.ts";
import { init } from "./flags/init.ts";
import { list } from "./flags/list.ts";
import { login } from "./flags/login.ts";
import { logout } from "./flags/logout.ts";
import { render } from "./flags/render.ts";
import { report } from "./flags/report.ts";
import { run } from "./flags/run.ts";
import { runs } from "./flags/runs.ts";
import { serve } from "./flags/serve.ts";
import { test } from "./flags/test.ts";
import { types } from "./flags/types.ts";
import { wasInterrupted } from "./interruption.ts";
import { printError } from "./terminal/messages.ts";
import { endProgress } from "./terminal/progress.ts";
import { VERSION } from "./version.ts";

const COMMANDS: CommandSpec[] = [
  list,
  call,
  types,
  run,
  runs,
  forget,
  render,
  check,
  test,
  adapt,
  diff,
  report,
  serve,
  showConsole,
  approve,
  init,
  login,
  logout,
];

const EXAMPLES = `
Examples:
  toolshape call memory.search_nodes '{"query": "Ada"}' --config mcp.json
  toolshape types -- npx -y @modelcontextprotocol/server-memory
  toolshape run script.ts --config mcp.json
  toolshape render tools.json --prefix mcp__my_connector__
  toolshape check tools.json --target openai --target anthropic
  toolshape test -- node server.js
  toolshape diff released.json -- node server.js
  toolshape report --url http://localhost:3000/mcp -o report.html
  toolshape serve --config mcp.json --read-only

Results go to stdout, all else to stderr.
Exit code: 0; 1 for findings, a breaking change, or a failed script or call; 2 for bad usage or input.`;

/** Runs one command line and gives its exit code. */
export async function runProgram(words: string[]): Promise<number> {
  try {
    return await runCommand(words).finally(endProgress);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!wasInterrupted()) printError(messageOf(error));
    if (process.env.TOOLSHAPE_DEBUG) console.error(error);
    return 2;
  }
}

async function runCommand(words: string[]): Promise<number> {
  const separator = words.indexOf("--");
  const serverCommand = separator === -1 ? undefined : words.slice(separator + 1);
  let exitCode = 0;

  const program = new Command("toolshape")
    .description("Types, checks, previews, a sandbox and a code-mode gateway for MCP tools.")
    .usage("COMMAND SOURCE [options]")
    .version(VERSION)
    .configureHelp({
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/ ?\[(options|command)\]/g, "")}`,
    })
    .addHelpText("after", `${SOURCES}\n${EXAMPLES}`)
    .exitOverride();

  for (const { usage, description, define, load } of COMMANDS) {
    const [name = "", ...placeholders] = usage.split(" ");
    const command = program
      .command(name)
      .usage(`${placeholders.join(" ")} [options]`)
      .description(description);
    define(command).action(async () => {
      const named = command.registeredArguments.map((argument, at) => [argument.name(), command.processedArgs[at]]);
      const { default: perform } = await load();
      exitCode = await perform({ ...command.opts<object>(), ...Object.fromEntries(named), serverCommand } as never);
    });
  }

  await program.parseAsync(separator === -1 ? words : words.slice(0, separator), { from: "user" });
  return exitCode;
}
