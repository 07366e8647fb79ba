// Usage: sandbox-cold.ts CONTENDER. Prints the milliseconds from importing the library to its first result.
import assert from "node:assert/strict";
import { type ContenderName, contenders, quietly } from "./sandbox-contenders.ts";

const began = performance.now();
const output = await quietly(async () => {
  const run = await contenders[process.argv[2] as ContenderName].prepare([{ name: "echo", execute: (args) => args }]);
  return run("return 1");
});
assert.equal(output, 1);
console.log(performance.now() - began);
