import { statSync, unwatchFile, watchFile } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@toolshape/schema-ast/internal";
import { printDiagnostic, printNote, printWarning } from "../terminal/messages.ts";
import { readConfiguration, type ServerEntries } from "./server-entries.ts";

const POLL_MS = 250;

/** Tells of each saved change of a configuration's entries, until the signal aborts. */
export function watchConfiguration(
  { path, ownPort, signal }: { path: string; ownPort?: number; signal: AbortSignal },
  initial: ServerEntries,
  onChange: (entries: ServerEntries) => void,
): void {
  // Neither stdin nor a pipe can be read again.
  if (path === "-" || statSync(path, { throwIfNoEntry: false })?.isFile() === false) return;
  let current = initial;
  let lastProblem: string | undefined;

  async function reread(): Promise<void> {
    const { servers, apis, diagnostics } = await readConfiguration(path, ownPort).catch(emptyOrThrow);
    const entries = { servers, apis, diagnostics };
    lastProblem = undefined;
    // Clients also save their other settings in this file.
    if (signal.aborted || isDeepStrictEqual(entries, current)) return;
    current = entries;
    printNote(`${path} has changed.`);
    for (const diagnostic of diagnostics) printDiagnostic(diagnostic);
    onChange(entries);
  }

  function keepLastGood(error: unknown): void {
    const problem = messageOf(error);
    if (problem !== lastProblem && !signal.aborted) printWarning(`${problem} The servers stay as they were.`);
    lastProblem = problem;
  }

  let reading = Promise.resolve();
  const onSave = (): void => {
    reading = reading.then(reread).catch(keepLastGood);
  };
  // Polling also sees a file that an editor replaces, a link that is turned, and a container's mount.
  watchFile(path, { interval: POLL_MS, persistent: false }, onSave);
  // It may have been saved while the servers started.
  onSave();
  signal.addEventListener("abort", () => unwatchFile(path, onSave));
}

/** Removing the last server is a change like any other. */
function emptyOrThrow(error: unknown): ServerEntries {
  if ((error as NodeJS.ErrnoException).code === "empty_config") return { servers: {}, apis: {}, diagnostics: [] };
  throw error;
}
