const POLL_MS = 0.2;

let until = 0;
let isPolling = false;

/** Keeps the event loop turning for a moment. Waking a sleeping process costs more than a whole call to a quick tool. */
export function stayAwake(): void {
  until = performance.now() + POLL_MS;
  if (isPolling) return;
  isPolling = true;
  setImmediate(poll);
}

function poll(): void {
  isPolling = performance.now() < until;
  if (isPolling) setImmediate(poll);
}
