import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "@toolshape/testing/chromium";
import { afterAll, expect, onTestFinished } from "vitest";
import { folder, toolshape, write } from "../test/support/cli.ts";

export const browser = await launchChromium();
afterAll(() => browser.close());

export const HOSTILE =
  '</script><script>document.title = "taken"</script><img src=x onerror="document.title=1"><!-- <|endoftext|>';
export const object = (properties) => ({ type: "object", properties });
export const tools = [
  { name: "ping", description: "Ping.", inputSchema: object({}) },
  { name: "tag_items", description: "Tag.", inputSchema: object({ ids: { type: "array", uniqueItems: true } }) },
  { name: "quote", description: HOSTILE, inputSchema: object({ [HOSTILE]: { type: "string", description: HOSTILE } }) },
  { name: "lost", description: "Lost.", inputSchema: object({ who: { $ref: "#/$defs/Gone" } }) },
];
export const list = [write("shop.json", { tools }), "--target", "chatgpt,openai"];
export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const manyTools = (length) =>
  Array.from({ length }, (_, index) => ({ ...tools[index % 4], name: `tool_${index}` }));

const reports = new Map();

/** The address of a source's report, which is written once. */
export async function reportOf(source) {
  const key = source.join(" ");
  if (!reports.has(key)) {
    const file = `report-${reports.size}.html`;
    expect((await toolshape(["report", "-o", file, ...source])).code).toBe(0);
    reports.set(key, pathToFileURL(join(folder, file)).href);
  }
  return reports.get(key);
}

/** The test fails if the page throws, logs or makes a request. */
export async function open(source, { hash = "", ...options } = {}) {
  const address = await reportOf(source);
  const page = await browser.newPage({
    viewport: { width: 1920, height: 1080 },
    offline: true,
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(address + hash);
  await page.locator("h1").waitFor();
  return page;
}

export const names = (page) => page.locator("[role=rowheader]").allTextContents();
export const chosen = (page) => page.locator(".definition h2").textContent();
export const summary = (page) => page.locator(".summary").textContent();
export const targetMenu = (page) => page.getByLabel("Target", { exact: true });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Presses a card's Copy button. */
export async function copyFrom(card) {
  await card.locator(".copy").click();
  await card.getByRole("button", { name: "Copied" }).waitFor();
  return clipboard(card.page());
}
