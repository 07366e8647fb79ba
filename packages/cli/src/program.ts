// The grammar of the command line. Each command's code loads only when it is chosen.
import { Command, InvalidArgumentError, Option } from "commander";
import type { SourceOptions } from "./source/source.ts";
import { VERSION } from "./version.ts";

const SOURCES = `
SOURCE is one of:
  FILE or -         a tool list in JSON or YAML; data only, it never starts a program
  --config FILE     the servers of an MCP client's configuration
  --url URL         one remote MCP server (--header)
  --openapi FILE    an API's operations (--base-url, --header)
  -- COMMAND ARGS…  one MCP server on stdio`;

const EXAMPLES = `
Examples:
  toolshape types -- npx -y @modelcontextprotocol/server-memory
  toolshape run script.ts --config mcp.json
  toolshape render tools.json --prefix mcp__my_connector__
  toolshape check tools.json --target openai --target anthropic
  toolshape report --url http://localhost:3000/mcp -o report.html
  toolshape serve --config mcp.json --read-only

Results go to stdout, all else to stderr.
Exit code: 0; 1 for findings or a failed script; 2 for bad usage or input.`;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

const milliseconds = wholeNumber(1, 2 ** 31 - 1);

function withSandboxLimits(command: Command): Command {
  return command
    .option("--timeout <ms>", "a script's time limit (default: 30000)", milliseconds)
    .option("--memory <mb>", "a script's memory limit (default: 128)", wholeNumber(8, 16_384));
}

/** Runs one command line and gives its exit code. */
export async function runProgram(words: string[]): Promise<number> {
  const separator = words.indexOf("--");
  const serverCommand = separator === -1 ? undefined : words.slice(separator + 1);
  let exitCode = 0;

  const program = new Command("toolshape")
    .description("Types, checks, previews, a sandbox and a code-mode gateway for MCP tools.")
    .usage("COMMAND SOURCE [options]")
    .version(VERSION)
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/ ?\[.*/, "")}` })
    .addHelpText("after", `${SOURCES}\n${EXAMPLES}`)
    .exitOverride();

  function define<Options>(
    command: Command,
    load: () => Promise<{ default(options: Options & SourceOptions): Promise<number> }>,
  ): void {
    const takesScript = command.registeredArguments.length > 0;
    command
      .usage(`${takesScript ? "SCRIPT " : ""}SOURCE [options]`)
      .argument("[file]")
      .optionsGroup("Source options:")
      .option("--config <file>", "the servers of an MCP client's configuration")
      .option("--url <url>", "one remote MCP server")
      .option("--openapi <file>", "an OpenAPI document, in JSON or YAML")
      .option("--base-url <url>", "where the API is (default: the document's first server)")
      .option("--no-output-schemas", "pass the API's answers on unchecked, if they stray from its document")
      .option("--header <header>", '"Name: value", for --url or --openapi; repeatable', collect)
      .option("--startup-timeout <ms>", "how long a server may take to start", milliseconds)
      .addHelpText("after", SOURCES)
      .action(async () => {
        const [file, script] = command.processedArgs.toReversed();
        const { default: run } = await load();
        exitCode = await run({ ...command.opts(), script, file, serverCommand } as Options & SourceOptions);
      });
  }

  define(
    program
      .command("types")
      .description("print TypeScript declarations of the tools, or the type of a plain JSON Schema")
      .option("--name <name>", "the name of a plain schema's type (default: its title, or the file's name)")
      .option("--exact", "follow the specification, so that every valid value compiles"),
    () => import("./commands/types.ts"),
  );
  define(
    withSandboxLimits(program.command("run").argument("<script>"))
      .description("run a script (a file, or -) against the tools in a sandbox, and print its result as JSON")
      .option("--type-check", "refuse a script that misuses a tool, before any tool runs"),
    () => import("./commands/run.ts"),
  );
  define(
    program
      .command("render")
      .description("print the text that an OpenAI model sees of the tools")
      .option("--prefix <prefix>", "such as mcp__my_connector__ (default: from the server's name)")
      .option("--target <target>", "chatgpt, codex or harmony", "chatgpt"),
    () => import("./commands/render.ts"),
  );
  define(
    program
      .command("check")
      .description("find what providers refuse or lose")
      .option(
        "--target <target>",
        "mcp, chatgpt (default), codex, harmony, openai, openai-strict, anthropic, anthropic-strict, gemini or all; repeatable",
        collect,
      )
      .option("--prefix <prefix>", "such as mcp__my_connector__, which counts toward a name's length")
      .addOption(
        new Option("--format <format>", "how to print findings").choices(["text", "json", "github"]).default("text"),
      )
      .option("--verbose", "list every finding, minor ones too")
      .option("--fix", "print the list with the lossless fixes applied; findings go to stderr"),
    () => import("./commands/check.ts"),
  );
  define(
    program
      .command("report")
      .description("write one self-contained HTML page of findings, renderings and token counts")
      .requiredOption("-o, --output <file>", "the page to write, or - for stdout")
      .option("--target <target>", "as for check (default: all); repeatable", collect)
      .option("--prefix <prefix>", "such as mcp__my_connector__ (default: from the server's or file's name)"),
    () => import("./commands/report.ts"),
  );
  define(
    withSandboxLimits(program.command("serve"))
      .description("serve the tools over MCP as two: search_tools and execute_code")
      .option("--http <port>", "serve Streamable HTTP at /mcp, instead of stdio", wholeNumber(0, 65_535))
      .option("--host <address>", "the address to bind (default: 127.0.0.1); beyond loopback, set TOOLSHAPE_TOKEN")
      .option("--allow <pattern>", 'keep only matching tools, such as "github.get_*"; repeatable', collect)
      .option("--deny <pattern>", "leave out matching tools; repeatable", collect)
      .option("--read-only", "keep only tools that their server marks as read-only")
      .option("--confirm <pattern>", "ask the user before a matching call; repeatable", collect)
      .option("--no-type-check", "run scripts without checking them first"),
    () => import("./commands/serve.ts"),
  );

  await program.parseAsync(separator === -1 ? words : words.slice(0, separator), { from: "user" });
  return exitCode;
}
