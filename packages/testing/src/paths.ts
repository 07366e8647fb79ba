import { join } from "node:path";

/** A path within the repository. */
export function fromRoot(...segments: string[]): string {
  return join(import.meta.dirname, "../../..", ...segments);
}
