import { onTestFinished, vi } from "vitest";

/** How long mcp-adapter waits for a server to take the end of its session. */
const GRACE_MS = 400;

/** On a busy machine, that time could run out before the request has left. This lengthens it until the test ends. */
export function lengthenGrace(): void {
  const { setTimeout } = globalThis;
  const patient = vi
    .spyOn(globalThis, "setTimeout")
    .mockImplementation((act, ms, ...rest) => setTimeout(act, ms === GRACE_MS ? 30_000 : ms, ...rest));
  onTestFinished(() => patient.mockRestore());
}
