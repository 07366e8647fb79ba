import type { CommandSpec } from "./command.ts";
import { withPolicyFlags, withSandboxFlags, withSourceFlags } from "./groups.ts";
import { collect, LARGEST, wholeNumber } from "./values.ts";

const from = (least: number): ((text: string) => number) => wholeNumber(least, LARGEST);

export const serve: CommandSpec = {
  usage: "serve SOURCE",
  description: "serve the tools over MCP behind four, which search them and run scripts",
  define: (command) =>
    withSourceFlags(
      withSandboxFlags(
        withPolicyFlags(command)
          .option("--confirm <pattern>", "ask the user before a matching call; repeatable", collect)
          .option("--expose <pattern>", "list matching tools directly; repeatable", collect)
          .option("--target <target>", "list tools as this provider takes them, such as openai-strict or gemini")
          .option("--http <port>", "serve Streamable HTTP at /mcp, instead of stdio", wholeNumber(0, 65_535))
          .option("--host <address>", "the address to bind (default: 127.0.0.1); beyond loopback, set TOOLSHAPE_TOKEN")
          .option("--no-type-check", "run scripts without checking them first")
          .optionsGroup("Team:")
          .option("--issuer <url>", "sign callers in with this OpenID provider; needs TOOLSHAPE_STORE_KEY")
          .option("--public-url <url>", "where users reach the gateway, such as https://tools.example.com")
          .option("--audience <name>", "what a token's aud must hold (default: the /mcp address)")
          .option("--scope <scope>", "what clients ask the issuer for; repeatable", collect)
          .option("--client-id <id>", "the console's client at the issuer; its secret is TOOLSHAPE_CLIENT_SECRET")
          .optionsGroup("Limits:"),
      )
        .option(
          "--wait-timeout <ms>",
          "a script's extra time to wait for tools (default: four times --timeout)",
          from(0),
        )
        .option("--max-wait-timeout <ms>", "the longest wait that a script may ask for (default: 900000)", from(0))
        .option(
          "--answer-within <ms>",
          "when a script that is not over is answered with its id (default: 50000)",
          from(1),
        )
        .option("--history-days <n>", "how long the runs are kept (default: 7)", from(1))
        .option("--max-result-characters <n>", "where a script's result is cut (default: 25000)", from(1000))
        .option("--max-pending-calls <n>", "calls in hand at once; more are refused (default: 2048)", from(1))
        .option("--max-pending-bytes <n>", "the size of those calls together (default: 8388608)", from(1))
        .option("--grace <ms>", "how long running calls get after SIGTERM (default: 8000)", from(0)),
    ),
  async load() {
    // Loading the gateway would already make the heap grow.
    (await import("../small-heap.ts")).keepHeapSmall();
    return import("../commands/serve.ts");
  },
};
