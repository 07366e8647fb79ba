// A team from nothing, with the very files and command that wiki/team.md shows. Only the addresses differ: all is on loopback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setDefaultCACertificates } from "node:tls";
import { launchChromium } from "@toolshape/testing/chromium";
import { startCompany } from "@toolshape/testing/company";
import { ConsoleUser } from "@toolshape/testing/console-user";
import { freePort, untilAnswering } from "@toolshape/testing/free-port";
import { CLI, scratchConfig } from "@toolshape/testing/gateway";
import { fencesOf } from "@toolshape/testing/markdown-fences";
import { fromRoot } from "@toolshape/testing/paths";
import { startRedis } from "@toolshape/testing/redis";
import { startShop } from "@toolshape/testing/shop";
import type { Page } from "playwright-core";
import { Replica, startNginx, stopAll } from "./cluster.ts";
import { signedInClient } from "./signed-in-client.ts";

const USERS = 50;
const TOKEN_SECONDS = 10;
/** Give a folder to look at the pages. */
const [screenshots] = process.argv.slice(2);

const { folder } = scratchConfig();
const [port, ...ports] = await Promise.all([freePort(), freePort(), freePort()]);
const origin = `https://127.0.0.1:${port}`;
const env = { TOOLSHAPE_STORE_KEY: "5e".repeat(32), TOOLSHAPE_CLIENT_SECRET: crypto.randomUUID() };
const consoleClient = {
  client_id: "toolshape-console",
  client_secret: env.TOOLSHAPE_CLIENT_SECRET,
  redirect_uris: [`${origin}/console/signed-in`],
  grant_types: ["authorization_code", "refresh_token"],
};
const [company, shop, redis] = await Promise.all([startCompany([consoleClient]), startShop(), startRedis()]);
company.groups = { ann: ["managers"], meg: ["managers"], audrey: ["security"] };

const STAND_INS = {
  "https://shop.example.com/mcp": shop.server.url,
  "https://login.example.com": company.issuer,
  "https://tools.example.com": origin,
  "redis://127.0.0.1:6379": redis.url,
  "listen 443": `listen 127.0.0.1:${port}`,
  "127.0.0.1:3001": `127.0.0.1:${ports[0]}`,
  "127.0.0.1:3002": `127.0.0.1:${ports[1]}`,
  "team.json": join(folder, "team.json"),
  "policy.yaml": join(folder, "policy.yaml"),
};
const fences = fencesOf(readFileSync(fromRoot("wiki/team.md"), "utf8"));

function shown(language: string): string {
  const code = fences.find((fence) => fence.language === language)?.code ?? "";
  const filled = Object.entries(STAND_INS).reduce((text, [written, real]) => text.replaceAll(written, real), code);
  assert.doesNotMatch(filled, /example\.com/);
  return filled;
}

const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=tools -addext subjectAltName=IP:127.0.0.1";
execFileSync("openssl", `${certificate} -keyout tools.key -out tools.crt`.split(" "), { cwd: folder, stdio: "pipe" });
setDefaultCACertificates([readFileSync(join(folder, "tools.crt"), "utf8")]);
writeFileSync(STAND_INS["team.json"], shown("json"));
writeFileSync(STAND_INS["policy.yaml"], shown("yaml"));
const flags =
  shown("sh")
    .replace("toolshape serve --http 3001", "")
    .match(/[^\s\\]+/g) ?? [];
const replicas = ports.map((own) => new Replica(own, flags, env));
await Promise.all(replicas.map((replica) => replica.start()));
startNginx(folder, shown("nginx"));
await untilAnswering(`${origin}/health`);

const browser = await launchChromium();
const newBrowser = (): Promise<Page> => browser.newPage({ ignoreHTTPSErrors: true });
const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();

async function signInAtIssuer(page: Page, login: string): Promise<void> {
  await page.locator("[name=login]").fill(login);
  await page.locator("[name=password]").fill("any");
  await press(page, "Sign-in");
  await press(page, "Continue");
}

async function look(page: Page, name: string): Promise<void> {
  if (!screenshots) return;
  mkdirSync(screenshots, { recursive: true });
  await page.screenshot({ path: join(screenshots, `${name}.png`) });
}

async function connectAndApprove(): Promise<void> {
  const client = await signedInClient(`${origin}/mcp`, "ann");
  const { error } = await client.execute("return shop.refund({ amount: 250 })");
  const link = /https:\S+/.exec(error)?.[0] ?? assert.fail(`No link in: ${error}`);

  const meg = await newBrowser();
  await meg.goto(link);
  await signInAtIssuer(meg, "meg");
  await meg.getByText("This link is for another user").waitFor();
  await look(meg, "another-users-link");

  const ann = await newBrowser();
  await ann.goto(link);
  await signInAtIssuer(ann, "ann");
  await ann.getByText("Not connected").waitFor();
  await look(ann, "not-connected");
  await press(ann, "Connect shop");
  await signInAtIssuer(ann, "ann@shop");
  await ann.getByText("Connected", { exact: true }).waitFor();
  await ann.getByLabel("Name of the key").fill("Build server");
  await press(ann, "Make a key");
  const key = await ann.getByLabel("Your new key").innerText();
  await look(ann, "new-key");
  await ann.setViewportSize({ width: 390, height: 800 });
  await ann.emulateMedia({ colorScheme: "dark" });
  await look(ann, "phone");

  assert.equal((await client.execute("return shop.refund({ amount: 20 })")).output, "Refunded 20.");
  const { status, runId } = await client.execute("return shop.refund({ amount: 250 })");
  assert.equal(status, "paused");
  await ann.getByRole("link", { name: "Waiting" }).click();
  await ann.getByText("Waits for an approver").waitFor();
  assert.equal(await ann.getByRole("button", { name: "Approve" }).count(), 0, "Ann is a manager, but it is her refund");
  await meg.goto(`${origin}/console`);
  await meg.getByText("ann@example.com").waitFor();
  await look(meg, "approver");
  await press(meg, "Approve");
  assert.equal((await client.getRun({ id: runId })).output, "Refunded 250.");
  assert.deepEqual(
    shop.refunds,
    [20, 250].map((amount) => ({ account: "ann@shop", amount })),
  );

  const audrey = await newBrowser();
  await audrey.goto(
    (await meg.getByRole("link", { name: "See the run" }).evaluate((a) => Reflect.get(a, "href"))) as string,
  );
  await audrey.getByRole("link", { name: "Sign in" }).click();
  await signInAtIssuer(audrey, "audrey");
  await audrey.getByText("approved by meg@example.com").waitFor();
  await look(audrey, "auditor");
  const exporting = [CLI, "runs", runId, "--format", "json", "--store", redis.url];
  const exported = JSON.parse(execFileSync(process.execPath, exporting, { env, encoding: "utf8" }));
  assert.deepEqual([exported.user, exported.toolCalls[0].approver], ["ann", "meg@example.com (meg)"]);

  const withKey = async (): Promise<number> => {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    return (await fetch(`${origin}/mcp`, { method: "POST", headers, body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' }))
      .status;
  };
  assert.equal(await withKey(), 200);
  await ann.getByRole("link", { name: "Accounts" }).click();
  await press(ann, "Revoke Build server");
  await ann.getByText("Build server").waitFor({ state: "detached" });
  assert.deepEqual([await withKey(), await withKey()], [401, 401], "on both replicas");
  await press(ann, "Sign out");
  await ann.getByText("You are not signed in").waitFor();
  await client.client.close();
}

/** Each goes on calling until both of their tokens have expired and been renewed. */
async function callAtOnce(): Promise<number> {
  company.tokenSeconds = shop.server.tokenSeconds = TOKEN_SECONDS;
  const users = await Promise.all(
    Array.from({ length: USERS }, async (_, index) => {
      const user = new ConsoleUser(origin, `user-${index}`);
      await user.signIn();
      await user.connect("shop", `${user.name}@shop`);
      return { account: `${user.name}@shop`, client: await signedInClient(`${origin}/mcp`, user.name) };
    }),
  );
  const shopTokensExpireAt = Date.now() + TOKEN_SECONDS * 1000;
  let calls = 0;
  await Promise.all(
    users.map(async ({ account, client }) => {
      for (let isLast = false; !isLast; calls += 2) {
        isLast = client.renewals() > 0 && Date.now() > shopTokensExpireAt;
        const summary = await client.execute("return Promise.all([shop.whoami(), shop.whoami()])");
        assert.deepEqual(summary.output, [account, account], JSON.stringify(summary));
      }
      await client.client.close();
    }),
  );
  const { tokenRequests } = shop.server;
  assert.ok(tokenRequests.filter((type) => type === "refresh_token").length >= USERS);
  assert.deepEqual(
    tokenRequests.filter((type) => type.endsWith("refused")),
    [],
    "no refresh token was used twice",
  );
  assert.ok(replicas.every(({ outcomes }) => outcomes.length > USERS));
  return calls;
}

try {
  await connectAndApprove();
  console.log("In Chromium, a user signed in and connected an account, and a manager approved their refund.");
  await browser.close();
  console.log(
    `${USERS} users made ${await callAtOnce()} calls while their tokens expired, each under their own account.`,
  );
} catch (error) {
  for (const page of browser.contexts().flatMap((context) => context.pages())) {
    console.error(`${page.url()}\n${await page.locator("body").innerText()}\n`);
  }
  throw error;
} finally {
  await Promise.all([browser.close(), stopAll()]);
  await Promise.all([company.close(), shop.server.close(), redis.close()]);
}
