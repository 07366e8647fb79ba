import { readsIn } from "@toolshape/policy";
import { historyIn } from "@toolshape/sandbox/history";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { findRun } from "../find-run.ts";
import { assertStoreExists, withStore } from "../store.ts";
import { confirm, hasTerminal, inDialogue } from "../terminal/dialogue.ts";
import { printNote } from "../terminal/messages.ts";

export default async function forget({ id, store: location }: { id?: string; store?: string }): Promise<number> {
  // An agent's shell has none.
  if (!hasTerminal()) throw new Error("Only a person may do this, so it needs a terminal.");
  assertStoreExists(location);
  return withStore(location, async (store) => {
    const caller = id === undefined ? callerOf() : (await findRun(historyIn(store), id)).caller;
    const reads = readsIn(store);
    const names = (await reads.list(caller)).map(qualifiedName).join(", ");
    if (!names) {
      printNote("Nothing that a rule follows has been read.");
      return 0;
    }
    const question = `Read so far: ${names}.\nA model still knows it until you begin a new chat. Forget it?`;
    if (!(await inDialogue((prompt) => confirm(prompt, question)))) return 1;
    await reads.clear(caller);
    return 0;
  });
}
