import { expect, test } from "vitest";
import { write } from "../test/support/cli.ts";
import { chosen, manyTools, open, phone, tools } from "./support.ts";

const long = { ...tools[1], name: "list_".repeat(24) };
const source = [write("a-server-with-quite-a-long-name-of-its-own.json", { tools: [long, ...manyTools(60)] })];

/** What is wider than its box, where the reader would have to scroll sideways or would lose the rest. */
const overflowing = (page) =>
  page
    .locator("html, dialog, .card, .grid, .summary, .code")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className));

test.each([
  [1100, 700],
  [1280, 720],
  [1920, 1080],
])("at %i by %i px everything fits the window", async (width, height) => {
  const page = await open(source, { viewport: { width, height } });
  expect(await overflowing(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  expect((await page.getByLabel("Definition").boundingBox()).height).toBeGreaterThan(200);
});

test.each([1280, 1920])("a window %i px wide and 1080 px high shows 25 rows", async (width) => {
  const page = await open(source, { viewport: { width, height: 1080 } });
  const [grid, row] = [await page.getByRole("grid").boundingBox(), await page.locator("#tool-24").boundingBox()];
  expect(row.y + row.height).toBeLessThanOrEqual(grid.y + grid.height);
});

test("where there is room for one rendering, it follows its tabs and the target", async () => {
  const page = await open(source, { viewport: { width: 1280, height: 720 } });
  const shown = () => page.locator("h3:visible").allTextContents();
  await page.getByRole("radiogroup", { name: "Rendering" }).getByLabel("Codex").check();
  expect(await shown()).toEqual(["What Codex sees"]);
  await page.locator('#tool-1 [data-target="harmony"]').click();
  expect(await shown()).toEqual(["What gpt-oss sees"]);
});

test("on a phone a name and all its verdicts are in sight together, and the page is not scaled down", async () => {
  const page = await open(source, phone);
  expect(await overflowing(page)).toEqual([]);
  expect(await page.evaluate(() => [innerWidth, visualViewport.scale])).toEqual([390, 1]);
  for (const part of await page.locator("#tool-2 .name, #tool-2 .mark").all()) {
    const { x, width } = await part.boundingBox();
    expect([x >= 0, width >= 12, x + width <= 390]).toEqual([true, true, true]);
  }
  const headingSize = (each) => each.locator("h1").evaluate((heading) => getComputedStyle(heading).fontSize);
  expect(await headingSize(page)).toBe(await headingSize(await open(source)));
});

test("on a phone a tap shows the detail, and closing it returns to the same row", async () => {
  const page = await open(source, phone);
  const row = page.locator("#tool-42 .name");
  await row.tap();
  const place = await row.boundingBox();
  expect(await chosen(page)).toBe("tool_41");
  expect((await page.locator(".note").first().boundingBox()).y).toBeLessThan(844);
  expect(await overflowing(page)).toEqual([]);
  await page.getByRole("button", { name: "All tools" }).tap();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect([await page.locator(".definition").isVisible(), await row.boundingBox()]).toEqual([false, place]);

  await row.tap();
  await page.keyboard.press("Escape");
  await row.tap();
  expect(await page.locator(".definition").isVisible()).toBe(true);
});

test("on a phone a link opens its tool, which stays when the window widens", async () => {
  const page = await open(source, { ...phone, hash: `#${long.name}` });
  expect([await page.getByRole("dialog").isVisible(), await overflowing(page)]).toEqual([true, []]);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(await page.locator(".definition").isVisible()).toBe(true);
});
