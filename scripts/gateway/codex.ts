// The real Codex, offline and with a mock model, calls a tool under --confirm. Linux only.
import assert from "node:assert/strict";
import { join } from "node:path";
import { installCodex } from "../record/codex.ts";
import { runOffline } from "../record/offline.ts";
import type { Outcome, Scenario } from "./codex-turn.ts";

const binary = installCodex();
const turn = (scenario: Omit<Scenario, "binary">): Outcome =>
  runOffline([process.execPath, join(import.meta.dirname, "codex-turn.ts")], { binary, ...scenario });

const approved = turn({ approvalPolicy: "on-request", user: "approves" });
assert.deepEqual(approved.questions, ['Allow this call?\n\nledger.ship {\n  "order": "7"\n}']);
assert.deepEqual(approved.writes, ["charge 7", "ship 7"]);
console.log("✓ Codex put the question to its user, and the approved call was made once");

const declined = turn({ approvalPolicy: "on-request", user: "declines" });
assert.deepEqual([declined.questions.length, declined.writes], [1, ["charge 7"]]);
assert.match(declined.output, /approval_denied/);
console.log("✓ a declined call was not made, and the model was told");

const unattended = turn({ approvalPolicy: "never", user: "declines" });
assert.deepEqual(unattended.writes, ["charge 7"]);
assert.match(unattended.output, /approval_denied/);
console.log("✓ with full access and approvals turned off, Codex did not let the call pass");

const afterInit = turn({ approvalPolicy: "on-request", user: "approves", usesInit: true });
assert.deepEqual(afterInit.writes, ["charge 7", "ship 7"], afterInit.output);
assert.match(afterInit.questions.join(), /ledger\.ship/);
console.log("✓ Codex called tools through the entry that init wrote, and its approval mode still held");
