// Real clients, approvals and a killed replica, behind nginx.
import assert from "node:assert/strict";
import { join } from "node:path";
import { Client, type ElicitResult, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { executeCode, referenceServers, scratchConfig } from "@toolshape/testing/gateway";
import { AUTHORIZATION, startCluster } from "./cluster.ts";
import { ledgerIn } from "./ledger.ts";

const MODES = { 2025: "legacy", 2026: { pin: "2026-07-28" } } as const;
const APPROVE: ElicitResult = { action: "accept", content: { approve: true } };

const { folder } = scratchConfig();
const ledger = ledgerIn(folder);
const { fs, everything } = referenceServers(folder);
const { url, replicas, close } = await startCluster(folder, { fs, everything, ledger: ledger.entry }, [
  "--confirm",
  "ship",
]);

async function withClient(
  era: keyof typeof MODES,
  work: (client: Client) => Promise<void>,
  { answer = async () => APPROVE, send = fetch }: { answer?: () => Promise<ElicitResult>; send?: typeof fetch } = {},
): Promise<void> {
  const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode: MODES[era] } };
  const client = new Client({ name: "replicas", version: "1.0.0" }, options);
  client.setRequestHandler("elicitation/create", answer);
  await client.connect(
    new StreamableHTTPClientTransport(url, { requestInit: { headers: AUTHORIZATION }, fetch: send }),
  );
  await work(client);
  await client.close();
}

/** Charges, ships with approval, and checks that each was done once. */
async function order(client: Client, id: string): Promise<void> {
  const code = `await ledger.charge({ order: "${id}" }); return ledger.ship({ order: "${id}" })`;
  assert.equal(await executeCode(client, code), `ship ${id}`);
  assert.deepEqual(
    ledger.writes().filter((write) => write.endsWith(` ${id}`)),
    [`charge ${id}`, `ship ${id}`],
  );
}

for (const era of [2025, 2026] as const) {
  await withClient(era, async (client) => {
    for (let round = 0; round < 5; round++) {
      const path = JSON.stringify(join(folder, `${era}-${round}`));
      const sum = `await everything.get_sum({ a: ${round}, b: 1 })`;
      const handle = await executeCode(
        client,
        `await fs.write_file({ path: ${path}, content: ${sum} }); return keepValue(${path})`,
      );
      const read = `return (await fs.read_text_file({ path: await recallValue("${handle}") })).content`;
      assert.equal(await executeCode(client, read), `The sum of ${round} and 1 is ${round + 1}.`);
      await order(client, `${era}-${round}`);
    }
  });
}
assert(
  replicas.every(({ outcomes }) => outcomes.includes("success")),
  "One replica got no work.",
);
console.log("✓ clients of both generations worked, kept values and approved calls across two replicas");

const answers: string[] = [];
const fiftyTimes: typeof fetch = async (address, init) => {
  if (!String(init?.body).includes("inputResponses")) return fetch(address, init);
  const responses = await Promise.all(Array.from({ length: 50 }, () => fetch(address, init)));
  answers.push(...(await Promise.all(responses.map((response) => response.clone().text()))));
  return responses[0] as Response;
};
await withClient(2026, (client) => order(client, "fifty"), { send: fiftyTimes });
assert.equal(answers.filter((text) => text.includes(String.raw`\"output\":\"ship fifty\"`)).length, 50);
console.log("✓ fifty resumes at once made one write, and all got its outcome");

for (const { outcomes } of replicas) outcomes.length = 0;
async function killAndApprove(): Promise<ElicitResult> {
  // The log line comes by another way than the question.
  while (!replicas.some(({ outcomes }) => outcomes.includes("paused"))) await new Promise(setImmediate);
  await replicas.find(({ outcomes }) => outcomes.includes("paused"))?.stop("SIGKILL");
  return APPROVE;
}
await withClient(2026, (client) => order(client, "killed"), { answer: killAndApprove });
console.log("✓ a run paused on a replica that was then killed, and finished on the other");

await close();
