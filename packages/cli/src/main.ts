import { messageOf } from "@toolshape/schema-ast/internal";
import { CommanderError } from "commander";
import { wasInterrupted } from "./interruption.ts";
import { runProgram } from "./program.ts";
import { takeStoreKey } from "./store-key.ts";
import { printError } from "./terminal/messages.ts";

takeStoreKey();

// A reader such as `head` may leave early.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

const exitCode = await runProgram(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!wasInterrupted()) printError(messageOf(error));
  if (process.env.TOOLSHAPE_DEBUG) console.error(error);
  return 2;
});
if (!wasInterrupted()) process.exitCode = exitCode;
