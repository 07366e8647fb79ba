import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asCommand, folder, ownServer, write } from "./cli.ts";

/** A recording server's entry, the ways to name it as a source, and what it has received. */
export function recorder(keys = {}) {
  const log = join(folder, write(`${randomUUID()}.log`, ""));
  const entry = { ...ownServer("recording", log), ...keys };
  return {
    entry,
    command: asCommand(entry),
    config: ["--config", write(`${randomUUID()}.json`, { mcpServers: { "my-db": entry } })],
    received: () => readFileSync(log, "utf8"),
  };
}
