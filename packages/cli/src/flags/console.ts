import type { CommandSpec } from "./command.ts";
import { storeFlag } from "./groups.ts";
import { wholeNumber } from "./values.ts";

export const showConsole: CommandSpec = {
  usage: "console",
  description: "open the page where you approve calls and review runs",
  define: (command) =>
    command
      .option("--port <port>", "the port on 127.0.0.1 (default: a free one)", wholeNumber(0, 65_535))
      .option("--no-browser", "only print a link that pairs a browser")
      .option("--unpair", "end the pairing of every browser, and exit")
      .addOption(storeFlag()),
  load: () => import("../commands/console.ts"),
};
