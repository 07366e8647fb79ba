import { waitAtMost } from "@toolshape/schema-ast/internal";

const GRACE_MS = 400;

/** Waits for a step of shutting down, but not for long, and whether or not it fails. */
export async function withinGrace(step: Promise<unknown>): Promise<void> {
  await waitAtMost(GRACE_MS, step).catch(() => {});
}
