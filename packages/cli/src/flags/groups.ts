// Flags that several commands share.
import { type Command, Option } from "commander";
import { collect, milliseconds, wholeNumber } from "./values.ts";

export const SOURCES = `
SOURCE is one of:
  FILE or -         a tool list in JSON or YAML; data only, it never starts a program
  --config FILE     the servers of an MCP client's configuration; repeatable
  --url URL         one remote MCP server (--header)
  --openapi FILE    an API's operations, from a file or a URL (--base-url, --header)
  -- COMMAND ARGS…  one MCP server on stdio`;

/** `SourceOptions`. FILE becomes the last argument, so add this after the command's own. */
export function withSourceFlags(command: Command): Command {
  return withLiveSourceFlags(command.argument("[file]"));
}

/** `SourceOptions` without FILE, for a command that has no use for a saved list. */
export function withLiveSourceFlags(command: Command): Command {
  const toolNames = new Option("--tool-names <kind>", "what an API's tools are named after");
  return command
    .optionsGroup("Source options:")
    .option("--config <file>", "the servers of an MCP client's configuration; repeatable", collect)
    .option("--url <url>", "one remote MCP server")
    .option("--openapi <file|url>", "an OpenAPI document, in JSON or YAML")
    .option("--base-url <url>", "where the API is (default: the document's first server)")
    .addOption(toolNames.choices(["path", "operationId"]))
    .option("--no-output-schemas", "declare no result types for an API, which makes its list much smaller")
    .option("--header <header>", '"Name: value", for --url or --openapi; repeatable', collect)
    .option("--startup-timeout <ms>", "how long a server may take to start", milliseconds)
    .addOption(storeFlag())
    .addHelpText("after", SOURCES);
}

export function storeFlag(): Option {
  const place = "a SQLite file, redis://… or memory (default: a file in your data folder)";
  return new Option("--store <place>", `where runs, sign-ins and kept values are: ${place}`).env("TOOLSHAPE_STORE");
}

/** `allow`, `deny` and `readOnly`. */
export function withGuardFlags(command: Command): Command {
  return command
    .option("--allow <pattern>", 'keep only matching tools, such as "github.get_*"; repeatable', collect)
    .option("--deny <pattern>", "leave out matching tools; repeatable", collect)
    .option("--read-only", "keep only tools that their server marks as read-only");
}

/** Those, and `policy`, for a command that calls tools. */
export function withPolicyFlags(command: Command): Command {
  return withGuardFlags(command).option("--policy <file>", "rules that decide each call, in JSON or YAML");
}

/** `timeout`, `memory` and `jail`. */
export function withSandboxFlags(command: Command): Command {
  return command
    .option("--timeout <ms>", "a script's time limit (default: 30000)", milliseconds)
    .option("--memory <mb>", "a script's memory limit (default: 128)", wholeNumber(8, 16_384))
    .addOption(
      new Option("--jail <mode>", "by default, scripts are jailed where bubblewrap works").choices(["required", "off"]),
    )
    .option("--files <dir>", "where a script's attached files are written (default: your data folder)");
}
