/** Calls a handler that only observes. Its failure, at once or later, must not change a run or end the host. */
export function notify<Event>(handler: ((event: Event) => unknown) | undefined, event: Event): void {
  try {
    const outcome = handler?.(event);
    if (outcome instanceof Promise) outcome.catch(() => {});
  } catch {}
}
