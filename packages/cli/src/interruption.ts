import { constants } from "node:os";

let controller: AbortController | undefined;

/**
 * Aborts on Ctrl-C or a request to end, so that a command can stop its servers first. A second signal ends it at once.
 * Until a command asks for this, signals keep their default effect.
 */
export function interruption(): AbortSignal {
  if (controller) return controller.signal;
  const created = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      if (created.signal.aborted) process.exit();
      created.abort();
    });
  }
  controller = created;
  return created.signal;
}

export function wasInterrupted(): boolean {
  return controller?.signal.aborted ?? false;
}
