// The console of a real gateway, whose client has no elicitation.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { guardedServer } from "../test/support/approvals.ts";
import { start, toolshape } from "../test/support/cli.ts";
import { connect, eventually } from "../test/support/gateway.ts";
import { browser, HOSTILE, phone } from "./support.ts";

/** One browser profile. The test fails if a page throws, breaks its own policy, or asks another host for anything. */
async function profile(options = {}) {
  const context = await browser.newContext(options);
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (message) => message.text().startsWith("Failed to load") || faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith("http://127.0.0.1:") || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return async (url) => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** A gateway on stdio, once the script has paused and the gateway has opened its page. */
async function paused(name, code, options?) {
  const { flags, env, opened, received } = guardedServer(name);
  const client = await connect([...flags, "--files", "attached"], { env });
  const answer = await client.execute(code);
  const link = await eventually(() => opened()[0].toString());
  const openTab = await profile(options);
  return { ...client, answer, link, openTab, page: await openTab(link), opened, received };
}

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("a user approves one call and denies another, and the model learns of both", async () => {
  const { page, answer, link, output, getRun, received, opened } = await paused(
    "both",
    `await read({ id: 0 });
    const ends = await Promise.allSettled([delete_all({ id: 1 }), delete_all({ id: 2 })]);
    await delete_all({ id: 3 });
    return ends[1].reason.message`,
  );
  const [address, code] = link.split("#pair=");
  expect(JSON.stringify(answer)).toContain(address);
  expect(JSON.stringify(answer) + output.stderr).not.toContain(code);
  // Whoever opens the model's link, or the user's a second time, sees nothing.
  await page.locator(".timeline").getByText("read").waitFor();
  for (const url of [address, link]) await (await (await profile())(url)).getByText("is not paired").waitFor();

  const calls = page.locator(".call");
  await press(calls.nth(0), "Approve");
  await calls.nth(0).getByText("Approved").waitFor();
  await press(calls.nth(1), "Add a reason");
  await page.keyboard.type("Keep that one, whatever happens.");
  await page.keyboard.press("Enter");
  // The next pause appears by itself, while the model is not waiting.
  await page.getByText("1 call needs approval").waitFor();
  expect(received()).toEqual(["read 0", "delete-all 1"]);
  const outcome = getRun({ id: answer.runId });
  await press(page, "Approve");
  expect((await outcome).output).toContain("approval was denied: Keep that one, whatever happens.");
  expect([received(), opened().length]).toEqual([["read 0", "delete-all 1", "delete-all 3"], 1]);

  await page.getByText("Nothing is waiting").waitFor();
  await page.getByRole("link", { name: "See the run" }).click();
  await page.getByText("Succeeded").waitFor();
  const approved = "approved by a paired browser";
  expect(await page.locator(".approver").allTextContents()).toEqual([approved, "by a paired browser", approved]);
});

test("two tabs that answer at once make one write", async () => {
  const { page, openTab, link, answer, getRun, received } = await paused("tabs", "await delete_all({ id: 1 })");
  await page.locator(".call").waitFor();
  const tabs = [page, await openTab(link.split("#")[0])];
  // Both answers are held until both have been given.
  const held = [];
  for (const tab of tabs) {
    await tab.route("**/answer", (route) => held.push(route) === 2 && held.map((each) => each.continue()));
  }
  await Promise.all(tabs.map((tab) => press(tab, "Approve")));
  const news = await Promise.all(tabs.map((tab) => tab.locator(".news:not(:empty)").textContent()));
  expect(news.sort()).toEqual([expect.stringContaining("You approved"), expect.stringContaining("answered elsewhere")]);
  expect(await getRun({ id: answer.runId })).toMatchObject({ status: "succeeded" });
  expect(received()).toEqual(["delete-all 1"]);
});

test("every argument is shown in full and as text, and fits a phone", async () => {
  const args = `{ id: 1, [${JSON.stringify(HOSTILE)}]: ${JSON.stringify(HOSTILE)}, path: "a\\u202Eb", text: "x".repeat(165_000) + "END" }`;
  const { page } = await paused("text", `await delete_all(${args})`, { ...phone, colorScheme: "dark" });
  await page.locator(".call").waitFor();
  expect(await page.locator(".call dt").allTextContents()).toEqual(["id", HOSTILE, "path", "text"]);
  const values = await page.locator(".call dd .code").allTextContents();
  expect(values).toEqual(["1", HOSTILE, String.raw`a\u202eb`, `${"x".repeat(165_000)}END`]);
  expect(await page.title()).toBe("(1) toolshape console");
  for (const key of ["w", "h"]) {
    await page.keyboard.press(key);
    await page.locator(".stop").first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});

test("by keyboard, `toolshape console` finds an HTTP gateway's runs and cancels one, and pairs its page too", async () => {
  const { flags } = guardedServer("history");
  const store = ["--store", "history.db"];
  const { execute, getRun, output } = await connect([...store, "--answer-within", "3000", ...flags], { over: "http" });
  await execute("await fail({})");
  const { runId } = await execute("await hang({})");
  const command = start(["console", "--no-browser", ...store]);
  onTestFinished(() => void command.child.kill());
  const link = await eventually(() => /http\S+#pair=\w+/.exec(command.output.stderr)[0]);

  const page = await (await profile())(/http\S+\/console/.exec(output.stderr)[0]);
  await page.getByLabel("Pairing link").fill(link);
  await page.getByText("Nothing is waiting").waitFor();
  await page.keyboard.press("h");
  await page.getByText("1 failed").waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type("hang");
  await eventually(async () => expect(await page.locator("a.run").count()).toBe(1));
  await page.locator("h1").focus();
  await page.keyboard.press("j");
  await page.keyboard.press("Enter");
  expect(page.url()).toContain(`#run=${runId}`);
  await page.getByRole("button", { name: "Cancel run" }).press("Enter");
  await page.getByText("1 write may or may not have taken effect.").waitFor();
  expect((await getRun({ id: runId })).error).toContain("cancelled");

  expect((await toolshape(["console", "--unpair", ...store])).code).toBe(0);
  await page.getByText("is not paired").waitFor();
});

test("a user downloads a file that a run has attached, and unpairs their browser", async () => {
  const code = 'await attachFile({ name: "é.csv", data: "a,b" }); await delete_all({ id: 1 })';
  const { page, answer, link } = await paused("file", code);
  await page.locator(".call").waitFor();
  await page.goto(`${link.split("#")[0]}#run=${answer.runId}`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download é.csv")]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual(["é.csv", "a,b"]);

  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Unpair");
  await page.getByText("is not paired").waitFor();
});
