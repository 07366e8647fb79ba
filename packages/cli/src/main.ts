import { takeSecret } from "./own-secrets.ts";
import { runProgram } from "./program.ts";

takeSecret("TOOLSHAPE_STORE_KEY");
takeSecret("TOOLSHAPE_CLIENT_SECRET");

// A reader such as `head` may leave early.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

// The network's library takes as long to load as a short command to run, so it waits for the first request.
const { fetch } = globalThis;
let configuring: Promise<void> | undefined;
globalThis.fetch = async (...request) => {
  configuring ??= import("./network.ts").then(({ configureNetwork }) => configureNetwork());
  await configuring;
  return fetch(...request);
};

const exitCode = await runProgram(process.argv.slice(2));
// A signal has set its own.
process.exitCode ??= exitCode;
