// One turn of Codex, driven through its app server as its own interfaces drive it. Started by codex.ts, offline.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { CLI, scratchConfig } from "@toolshape/testing/gateway";
import { configuration } from "../record/codex-config.ts";
import { MockModel } from "../record/mock-model.ts";
import { ledgerIn } from "./ledger.ts";

export interface Scenario {
  binary: string;
  approvalPolicy: "on-request" | "never";
  user: "approves" | "declines";
  /** Codex lists the ledger itself, with a question before `ship`, until `toolshape init` has run. */
  usesInit?: boolean;
}

export interface Outcome {
  /** What Codex put to its user. */
  questions: string[];
  writes: string[];
  /** What the model read. */
  output: string;
}

const CODE = 'await ledger.charge({ order: "7" }); return ledger.ship({ order: "7" })';
const SCRIPT = `text(JSON.stringify(await tools.mcp__toolshape__execute_code({ code: ${JSON.stringify(CODE)} })))`;

const { binary, approvalPolicy, user, usesInit } = (await json(process.stdin)) as Scenario;
const { folder, config } = scratchConfig();
const ledger = ledgerIn(folder);
const outcome: Outcome = { questions: [], writes: [], output: "" };
const model = new MockModel((output) => {
  outcome.output = output ?? "";
  return output === undefined ? SCRIPT : undefined;
});

const env = { HOME: folder, CODEX_HOME: folder, PATH: "/usr/bin:/bin" };
const modelUrl = await model.listen();
if (usesInit) {
  const own = configuration(modelUrl, "ledger", ledger.entry.args);
  writeFileSync(join(folder, "config.toml"), `${own}tools.ship.approval_mode = "prompt"\n`);
  execFileSync(process.execPath, [CLI, "init", "--yes"], { cwd: folder, env });
} else {
  writeFileSync(config, JSON.stringify({ mcpServers: { ledger: ledger.entry } }));
  const gateway = configuration(modelUrl, "toolshape", [CLI, "serve", "--config", config, "--confirm", "ship"]);
  // Codex's own question about execute_code is turned off, so that any question is the gateway's.
  writeFileSync(join(folder, "config.toml"), `${gateway}default_tools_approval_mode = "approve"\n`);
}
const codex = spawn(binary, ["app-server"], { cwd: folder, env, stdio: ["pipe", "pipe", "ignore"], timeout: 300_000 });
const send = (message: object): boolean => codex.stdin.write(`${JSON.stringify(message)}\n`);

send({ id: "initialize", method: "initialize", params: { clientInfo: { name: "toolshape-test", version: "1.0.0" } } });
for await (const line of createInterface(codex.stdout)) {
  const { id, method, params, result, error } = JSON.parse(line);
  if (error) throw new Error(`Codex refused ${id}: ${error.message}`);
  if (id === "initialize") {
    send({ method: "initialized" });
    send({ id: "thread", method: "thread/start", params: { approvalPolicy, sandbox: "danger-full-access" } });
  } else if (id === "thread") {
    send({
      id: "turn",
      method: "turn/start",
      params: { threadId: result.thread.id, input: [{ type: "text", text: "Ship order 7." }] },
    });
  } else if (method === "mcpServer/elicitation/request") {
    outcome.questions.push(params.message);
    send({
      id,
      result: user === "approves" ? { action: "accept", content: { approve: true } } : { action: "decline" },
    });
  } else if (method === "turn/completed") codex.stdin.end();
}
if (codex.exitCode === null) await once(codex, "exit");
model.close();
process.stdout.write(JSON.stringify({ ...outcome, writes: ledger.writes() }));
