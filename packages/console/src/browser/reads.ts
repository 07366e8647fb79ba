import type { ShownRun } from "../desk.ts";
import { button, element } from "../ui/dom.ts";
import { pathOf, request } from "./server.ts";
import { plain } from "./text.ts";
import { section } from "./view.ts";

/** What makes rules with `after` hold for the run's caller, and the way to clear it. */
export function readsView(run: ShownRun): HTMLElement | undefined {
  if (run.reads.length === 0) return undefined;
  const text = element("p", { class: "why", role: "status" }, [
    "The model has read ",
    element("code", {}, plain(run.reads.join(", "))),
    ", so rules guard its later calls. Clear this once that conversation is over.",
  ]);
  async function clear(): Promise<void> {
    try {
      await request(`${pathOf(run)}/forget`, {});
      text.textContent = "Cleared for new runs. A run that is under way still holds what it has read.";
      clearing.remove();
    } catch (error) {
      text.textContent = `It was not cleared. ${(error as Error).message}`;
    }
  }
  const clearing = button("Clear", clear);
  return section("Guarded reads", text, clearing);
}
