import { spawn } from "node:child_process";
import { once } from "node:events";
import { CLI } from "@toolshape/testing/gateway";
import { expect, test } from "vitest";
import { guardedServer } from "./support/approvals.ts";
import { folder, start, toolshape } from "./support/cli.ts";
import { connect, eventually } from "./support/gateway.ts";

/** Types each line at its prompt, on a real terminal. */
async function onTerminal(args, lines) {
  const child = spawn("script", ["-qec", `"${process.execPath}" "${CLI}" ${args.join(" ")}`, "/dev/null"], {
    cwd: folder,
  });
  let shown = "";
  child.stdout.on("data", (text) => {
    shown += text;
    if (shown.endsWith(": ")) child.stdin.write(`${lines.shift()}\n`);
  });
  const [code] = await once(child, "close");
  return { code, shown };
}

test.runIf(process.platform === "linux")("a person answers on the terminal, and a pipe cannot", async () => {
  const { flags, received } = guardedServer("terminal");
  const store = ["--store", "terminal.db"];
  const { execute, getRun } = await connect([...store, ...flags]);
  const { runId, notes } = await execute(`await read({ id: 0 });
    const ends = await Promise.allSettled([delete_all({ id: 1, note: "a\\u202Eb" }), delete_all({ id: 2 })]);
    await delete_all({ id: 3 });
    return ends[1].reason.message`);
  expect(JSON.stringify(notes)).toContain(`toolshape approve ${runId}`);
  expect(await toolshape(["approve", runId, ...store], { stdin: "y\ny\n" })).toMatchObject({ code: 2 });

  const { code, shown } = await onTerminal(["approve", runId.slice(0, 8), ...store], ["always", "n", "Keep that one."]);
  expect(code).toBe(0);
  expect(shown).toContain('completed: read({"id":0})');
  expect(shown).toContain(String.raw`"note": "a\u202eb"`);
  expect((await getRun({ id: runId })).output).toContain("approval was denied: Keep that one.");
  expect(received()).toEqual(["read 0", "delete-all 1", "delete-all 3"]);
  expect((await onTerminal(["approve", runId, ...store], [])).shown).toContain("No run");
});

test("with no browser and a store in memory, the script is refused before its first call", async () => {
  const { flags, received } = guardedServer("alone");
  const { execute } = await connect(flags);
  expect((await execute("await read({ id: 0 }); await delete_all({ id: 1 })")).error).toContain("cannot be asked");
  expect(received()).toEqual([]);
});

test("the console gives its pairing link to the browser, and not to a pipe", async () => {
  const { env, opened } = guardedServer("command");
  const { child, output, ended } = start(["console", "--store", "command.db"], env);
  try {
    await eventually(() => expect(opened()[0]).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#pair=/));
    await eventually(() => expect(output.stderr).toContain("The console is at"));
  } finally {
    child.kill();
  }
  expect(JSON.stringify(await ended)).not.toContain("pair=");
});
