import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { applyChange, type Change } from "../init/change.ts";
import { findClientFiles } from "../init/client-files.ts";
import { SCRIPT } from "../init/gateway-entry.ts";
import { planMove } from "../init/plan-move.ts";
import { planUndo } from "../init/plan-undo.ts";
import { signInNotes } from "../init/sign-ins.ts";
import { confirm, hasTerminal, inDialogue } from "../terminal/dialogue.ts";
import { printWarning } from "../terminal/messages.ts";
import { printResult } from "../terminal/output.ts";
import { showStep } from "../terminal/progress.ts";

interface InitOptions {
  files: string[];
  yes?: boolean;
  undo?: boolean;
}

export default async function init({ files, yes, undo }: InitOptions): Promise<number> {
  const paths = files.map((file) => resolve(file));
  const plan = (): Change[] =>
    undo ? planUndo(paths) : findClientFiles(paths).flatMap((file) => planMove(file) ?? []);
  showStep("Reading the clients' files");
  let changes = plan();
  for (const { title, lines } of changes) printResult(`${title}\n${lines.map((line) => `  ${line}\n`).join("")}\n`);
  const exitCode = changes.some(({ hasFailed }) => hasFailed) ? 1 : 0;
  if (changes.every(({ writes }) => writes.length === 0)) {
    printResult(changes.length > 0 || undo ? "There is nothing to change.\n" : "No MCP client's servers were found.\n");
    return exitCode;
  }

  if (!yes) {
    if (!(await inDialogue((prompt) => confirm(prompt, "Make these changes?")))) {
      if (!hasTerminal()) throw new Error("Nothing was changed. Pass --yes to agree without being asked.");
      return exitCode;
    }
    // A client that is running saves its file at any time.
    const shown = changes.map(({ lines }) => lines);
    changes = plan();
    if (
      !isDeepStrictEqual(
        shown,
        changes.map(({ lines }) => lines),
      )
    ) {
      throw new Error("The servers have changed meanwhile, so nothing was written. Run the command again.");
    }
  }
  for (const change of changes) {
    const backup = applyChange(change);
    if (backup) printResult(`Changed ${change.title}. Backup: ${backup}\n`);
  }
  for (const note of await signInNotes(changes.flatMap(({ served }) => served ?? []))) printResult(`${note}\n`);
  printResult(`Restart these clients.${undo ? "" : " To put their servers back: toolshape init --undo"}\n`);
  if (!undo && /[/\\](_npx|dlx)[/\\]/.test(SCRIPT)) {
    printWarning("This toolshape lies in a cache, which may be emptied. Install it globally, and run init again.");
  }
  return exitCode;
}
