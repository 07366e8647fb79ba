// The report in a real Chromium: the one that CHROMIUM names, or `chromium` on PATH.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { asCommand, folder, servers, toolshape, write } from "../test/support/cli.ts";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
afterAll(() => browser.close());

const HOSTILE =
  '</script><script>document.title = "taken"</script><img src=x onerror="document.title=1"><!-- <|endoftext|>';
const object = (properties) => ({ type: "object", properties });
const tools = [
  { name: "ping", description: "Ping.", inputSchema: object({}) },
  { name: "tag_items", description: "Tag.", inputSchema: object({ ids: { type: "array", uniqueItems: true } }) },
  { name: "quote", description: HOSTILE, inputSchema: object({ [HOSTILE]: { type: "string", description: HOSTILE } }) },
  { name: "lost", description: "Lost.", inputSchema: object({ who: { $ref: "#/$defs/Gone" } }) },
];
const list = [write("shop.json", { tools }), "--target", "chatgpt,openai"];

async function open(source, options = {}) {
  expect((await toolshape(["report", "-o", "report.html", ...source])).code).toBe(0);
  const page = await browser.newPage({ viewport: { width: 1440, height: 1000 }, offline: true, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  return page;
}

const names = (page) => page.locator("[role=rowheader]").allTextContents();
const chosen = (page) => page.locator(".definition h2").textContent();
const verdicts = (page, row) =>
  page.locator(`#tool-${row} .mark`).evaluateAll((marks) => marks.map((mark) => mark.ariaLabel));

test("a real server's tools stand in a grid by target, with each model's view", async () => {
  const page = await open(asCommand(servers.memory));
  expect(await page.locator("h1").textContent()).toBe("memory-server");
  expect(await names(page)).toHaveLength(9);
  expect(await verdicts(page, 0)).toHaveLength(9);
  expect(await page.getByLabel("What ChatGPT sees").textContent()).toContain(
    "mcp__memory_server__create_entities(args:",
  );
  expect(await page.getByLabel("What Codex sees").textContent()).toContain("exec tool declaration:");
  expect(await page.getByLabel("What gpt-oss sees").textContent()).toContain("type create_entities = (_:");
  expect(await page.getByLabel("toolshape's declaration").textContent()).toContain("declare function create_entities(");
});

test("a finding stands under its line, and the fix is shown", async () => {
  const page = await open(list);
  expect(await verdicts(page, 0)).toEqual(["fine", "fine"]);
  expect((await verdicts(page, 1))[1]).toBe("refused");
  expect((await verdicts(page, 3))[0]).toBe("degraded");
  await page.locator('#tool-1 [data-target="openai"]').click();
  expect(await page.locator(".line:has(+ .note.error)").textContent()).toBe('"ids": {');
  expect(await page.locator(".note.error .hint").textContent()).toContain("items");
  await page.getByLabel("With --fix").check();
  expect(await page.locator(".line.added").textContent()).toContain('"items"');
});

test("it filters by name and severity, and orders by size", async () => {
  const page = await open(list);
  await page.getByLabel("Filter by name").fill("TAG");
  expect([await names(page), await chosen(page)]).toEqual([["tag_items"], "tag_items"]);
  await page.getByLabel("Filter by name").fill("");
  await page.getByLabel("Order").selectOption("tokens");
  expect((await names(page))[0]).toBe("quote");
  await page.getByRole("radio", { name: "Refused", exact: true }).check();
  expect(await names(page)).toContain("tag_items");
  expect(await names(page)).not.toContain("ping");
});

test("it works by keyboard", async () => {
  const page = await open(list);
  await page.keyboard.press("/");
  await page.keyboard.type("t");
  for (let stops = 0; stops < 4; stops++) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  expect(await chosen(page)).toBe("quote");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowRight");
  expect([await chosen(page), await page.getByLabel("Target", { exact: true }).inputValue()]).toEqual([
    "lost",
    "chatgpt",
  ]);
  await page.reload();
  expect(await chosen(page)).toBe("lost");
});

test("every description stays text", async () => {
  const page = await open(list);
  await page.locator("#tool-2 .name").click();
  expect(await page.getByLabel("What ChatGPT sees").textContent()).toContain(HOSTILE);
  expect(await page.title()).toBe("shop · toolshape report");
  expect(await page.locator("img, script").count()).toBe(2);
});

test("it follows the system's theme, and can be switched", async () => {
  const page = await open(list, { colorScheme: "dark" });
  const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await red()).toBeLessThan(40);
  await page.getByRole("button", { name: "Light / dark" }).click();
  expect(await red()).toBeGreaterThan(220);
});

test("a thousand tools, a broken one and none at all each give a page", async () => {
  const many = Array.from({ length: 1000 }, (_, index) => ({ ...tools[index % 4], name: `tool_${index}` }));
  const page = await open([write("many.json", { tools: [...many, null, { name: "odd", inputSchema: 5 }] })]);
  expect(await names(page)).toHaveLength(1002);
  await page.getByRole("grid").press("End");
  expect(await chosen(page)).toBe("odd");
  await page.getByLabel("Filter by name").fill("tool_99");
  expect(await names(page)).toHaveLength(11);
  expect(await (await open([write("none.json", { tools: [] })])).getByText("No tool matches.").isVisible()).toBe(true);
});
