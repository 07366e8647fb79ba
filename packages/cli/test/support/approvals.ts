import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { asCommand, folder, ownServer, write } from "./cli.ts";

const linesOf = (file) => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);

/** A server whose `delete_all` needs approval, and a `BROWSER` that only notes what it is to open. */
export function guardedServer(name) {
  const [log, opened] = [`${name}.calls`, `${name}.opened`].map((file) => join(folder, file));
  const BROWSER = join(folder, write(`${name}.sh`, `#!/bin/sh\necho "$1" >> "${opened}"\n`));
  chmodSync(BROWSER, 0o755);
  const server = ownServer("recording", log);
  return {
    flags: ["--confirm", "delete*", "--no-type-check", ...asCommand(server)],
    env: { BROWSER },
    opened: () => linesOf(opened),
    received: () =>
      linesOf(log)
        .map((line) => JSON.parse(line).params)
        .map(({ name, arguments: args }) => `${name} ${args.id}`),
  };
}
