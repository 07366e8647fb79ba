import { expect, test } from "vitest";
import { write } from "../test/support/cli.ts";
import { chosen, manyTools, open, phone, tools } from "./support.ts";

const source = [write("shop.json", { tools: [{ ...tools[1], name: "list_".repeat(20) }, ...manyTools(8)] })];
const isOpen = (page) => page.getByRole("dialog").isVisible();

test("each tool opens at its top", async () => {
  const page = await open(source, phone);
  await page.locator("#tool-1 .name").tap();
  await page.getByRole("dialog").evaluate((dialog) => dialog.scrollTo(0, 300));
  await page.getByRole("button", { name: "All tools" }).tap();
  await page.locator("#tool-2 .name").tap();
  expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollTop)).toBe(0);
});

test("Next finding stays under the finger", async () => {
  const page = await open(source, { ...phone, hash: "#tool_3" });
  const next = page.getByRole("button", { name: "Next finding" });
  const place = await next.boundingBox();
  const visited = new Set();
  while (!visited.has("tool_1")) {
    await page.touchscreen.tap(place.x + 5, place.y + 5);
    expect(await next.boundingBox()).toEqual(place);
    visited.add(await chosen(page));
  }
  expect(visited).toContain("list_".repeat(20));
});

test("Back closes the tool and keeps the filter, and Forward opens it again", async () => {
  const page = await open(source, phone);
  await page.getByLabel("Filter by name").fill("tool");
  await page.locator("#tool-2 .name").tap();
  await page.getByRole("button", { name: "Next finding" }).tap();
  await page.goBack();
  await expect.poll(() => isOpen(page)).toBe(false);
  expect(await page.getByLabel("Filter by name").inputValue()).toBe("tool");
  await page.goForward();
  await expect.poll(() => isOpen(page)).toBe(true);
});

test("Back from a link leads to the list, and closing leaves no entry behind", async () => {
  const page = await open(source, { ...phone, hash: "#tool_1" });
  await page.goBack();
  await page.locator("#tool-3 .name").tap();
  await page.getByRole("button", { name: "All tools" }).tap();
  await expect.poll(() => isOpen(page)).toBe(false);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
