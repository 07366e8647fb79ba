import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startCompany } from "@toolshape/testing/company";
import { ConsoleUser } from "@toolshape/testing/console-user";
import { freePort, untilAnswering } from "@toolshape/testing/free-port";
import { CLI, scratchConfig } from "@toolshape/testing/gateway";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { startKeyServer } from "@toolshape/testing/key-server";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { residentMegabytes, runningProcesses } from "@toolshape/testing/processes";
import { publish } from "./harness.ts";

const USERS = 1000;
const TOOLS = 50;
/** These come first, so that workers and the type checker are there before anything is counted. */
const AT_ONCE = 10;

const { folder, config } = scratchConfig();
const [company, shop, port] = await Promise.all([startCompany(), startKeyServer(TOOLS - 1), freePort()]);
const origin = `http://127.0.0.1:${port}`;
writeFileSync(config, JSON.stringify({ mcpServers: { shop: { url: shop.url, accounts: "per-user" } } }));
const flags = [
  "--http",
  `${port}`,
  "--issuer",
  company.issuer,
  "--public-url",
  origin,
  "--store",
  join(folder, "store.db"),
];
const gateway = spawn(process.execPath, [CLI, "serve", "--config", config, ...flags], {
  env: { ...process.env, TOOLSHAPE_STORE_KEY: "5e".repeat(32) },
  stdio: "ignore",
});
process.once("exit", () => gateway.kill());
await untilAnswering(`${origin}/health`);

const names: string[] = [];
const clients: { close(): Promise<void> }[] = [];

async function connectUser(name: string): Promise<void> {
  const user = new ConsoleUser(origin, name);
  await user.signIn();
  await user.ask("accounts/save-key", { name: "shop", key: `key-of-${name}` });
  const requestInit = { headers: { authorization: `Bearer ${await user.makeKey()}` } };
  const { client, HttpTransport, execute } = gatewayClient("2026", {});
  await client.connect(new HttpTransport(new URL(`${origin}/mcp`), { requestInit }));
  clients.push(client);
  const summary = await execute("return shop.whoami()");
  if (summary.output !== name) throw new Error(`${name} got ${JSON.stringify(summary)}`);
}

/** Workers come and go with the load, which could hide what the gateway's own process has gained. */
async function megabytesWith(users: number): Promise<{ own: number; all: number }> {
  const keepConnecting = async (): Promise<void> => {
    while (names.length < users) await connectUser(names[names.push(`user-${names.length}`) - 1] as string);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepConnecting));
  const own = (await runningProcesses()).find(({ pid }) => pid === gateway.pid)?.megabytes ?? Number.NaN;
  return { own, all: await residentMegabytes(gateway.pid as number) };
}

const before = await megabytesWith(AT_ONCE);
const after = await megabytesWith(AT_ONCE + USERS);
const open = names.slice(AT_ONCE).filter((name) => shop.sessionsOf(name) === 1).length;
await Promise.all(clients.map((client) => client.close()));
gateway.kill();
await Promise.all([once(gateway, "exit"), company.close(), shop.close()]);

const row = (label: string, from: number, to: number): string[] => [
  label,
  ...[from, to, to - from].map((mb) => mb.toFixed(0)),
];
publish(
  "team",
  `After ${AT_ONCE} users, 1,000 more sign in to \`toolshape serve --issuer\` on SQLite, enter a key for a server of ${TOOLS} tools, and
run a script. Each then has a session and an open stream to that server. ${open} of them were open at the end.

${markdownTable(
  ["Resident memory", "MB before", "MB after", "MB added"],
  [row("The gateway's process", before.own, after.own), row("With its workers", before.all, after.all)],
)}`,
);
