import { Desk, type ShownRun } from "@toolshape/console/internal";
import { stringifyJson } from "@toolshape/schema-ast";
import { maskSecrets, spellOutHidden } from "@toolshape/schema-ast/internal";
import { assertStoreExists, gatewaysPlace, withStore } from "../store.ts";
import { describeCall } from "../terminal/calls.ts";
import { hasTerminal, inDialogue, type Prompt } from "../terminal/dialogue.ts";
import { printNote } from "../terminal/messages.ts";

const CHOICES = "Approve it? [y]es, [n]o, [a]lways in this run, or Enter to leave it: ";
const TOO_LATE = "Your answer was not taken: the call was answered elsewhere, or its run has moved on.";

export default async function approve({ id = "", store: location }: { id?: string; store?: string }): Promise<number> {
  // No flag or pipe answers, since a model with a shell would use it.
  if (!hasTerminal()) throw new Error("Only a person approves calls. Run this on your own terminal.");
  assertStoreExists(location);
  return withStore(gatewaysPlace(location), async (store) => {
    const desk = new Desk(store, { ownsAll: true, name: "the terminal" });
    const runs = (await desk.waiting()).filter((run) => run.id.startsWith(id) && run.open.length > 0);
    if (runs.length === 0 && id) {
      throw new Error(`No run ${id} waits for your answer. It may have been answered, or be in another --store.`);
    }
    if (runs.length === 0) printNote("Nothing waits for your answer.");
    for (const run of runs) await inDialogue((prompt) => askAbout(run, desk, prompt));
    return 0;
  });
}

async function askAbout(run: ShownRun, desk: Desk, prompt: Prompt): Promise<void> {
  const { id: pausedId, calls } = run.paused as NonNullable<ShownRun["paused"]>;
  show(describeRun(run));
  for (const { id, spelling, args, why } of calls.filter((call) => run.open.includes(call.id))) {
    show(`\n${spelling} ${stringifyJson(args, 2)}${why ? `\n${why.reason}` : ""}`);
    const typed = (await prompt(CHOICES))?.trim().toLowerCase();
    const choice = ["yes", "no", "always"].find((word) => typed === word || typed === word[0]);
    if (!choice) {
      printNote("It goes on waiting.");
      continue;
    }
    const approved = choice !== "no";
    const reason = approved ? undefined : await prompt("A reason for the model, if you like: ");
    const decided = await desk.answer(run, { pausedId, calls: [id], approved, reason, forRun: choice === "always" });
    printNote(decided === 0 ? TOO_LATE : approved ? "Approved." : "Denied.");
  }
}

function describeRun({ id, user, startedAt, code, toolCalls, paused }: ShownRun): string {
  const made = toolCalls.filter((call) => !paused?.calls.some((waiting) => waiting.id === call.id));
  const done = made.map((call) => `${call.status}: ${describeCall(call)}`).join("\n") || "Nothing.";
  const indent = (text: string): string => text.trimEnd().replace(/^/gm, "  ");
  return `\nRun ${id}${user ? ` of ${user}` : ""}, started ${startedAt}\n\nScript:\n${indent(code)}\n\nDone so far:\n${indent(done)}`;
}

function show(text: string): void {
  printNote(spellOutHidden(maskSecrets(text)));
}
