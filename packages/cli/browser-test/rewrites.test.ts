import { hasReferenceData, referencePath } from "@toolshape/testing/reference-data";
import { expect, test } from "vitest";
import { toolshape, write } from "../test/support/cli.ts";
import { copyFrom, object, open, summary, targetMenu } from "./support.ts";

const inputSchema = {
  ...object({ to: { $ref: "#/definitions/Address" }, tags: { type: "array" } }),
  definitions: { Address: object({ street: { type: "string" } }) },
};
const file = write("ship.json", { tools: [{ name: "ship", description: "Ship.", inputSchema }] });
const copied = async (page) => JSON.parse(await copyFrom(page.locator(".definition")));
const printed = async (...args) => JSON.parse((await toolshape(args)).stdout).tools;

test("the fix is the one that check --fix makes for the chosen target", async () => {
  const page = await open([file], { hash: "#ship?target=chatgpt&view=fixed" });
  const forChatgpt = await copied(page);
  expect([forChatgpt]).toEqual(await printed("check", file, "--fix", "--target", "chatgpt"));
  expect(await summary(page)).toContain("check --fix for chatgpt: 1 finding before, none after.");

  await targetMenu(page).selectOption("openai");
  const [forOpenai] = await printed("check", file, "--fix", "--target", "openai");
  expect(await copied(page)).toEqual(forOpenai);
  expect(forOpenai).not.toEqual(forChatgpt);
});

test("what a fix leaves is shown, and the adapted form is offered", async () => {
  const page = await open([file], { hash: "#ship?target=openai-strict&view=fixed" });
  expect(await summary(page)).toMatch(/findings before, \d+ after/);
  expect(await page.locator(".note.error").count()).toBeGreaterThan(0);

  await page.getByRole("button", { name: "See the adapted form" }).click();
  expect([await copied(page)]).toEqual(await printed("adapt", file, "--target", "openai-strict"));
  expect(await summary(page)).toMatch(/none after.*serve --expose "\*" --target openai-strict/);
  expect(await page.locator(".note").count()).toBe(0);
});

test("where adapting mends no more than the fix, the page says that the rest is left to the author", async () => {
  const linked = object({ next: { $ref: "#/$defs/Link" } });
  const chain = { name: "chain", description: "Chain.", inputSchema: { ...linked, $defs: { Link: linked } } };
  const page = await open([write("chain.json", [chain])], { hash: "#chain?target=chatgpt&view=fixed" });
  expect(await summary(page)).toMatch(/changes nothing for chatgpt: .* What remains needs a change by hand/);
  expect(await page.getByRole("button", { name: "See the adapted form" }).count()).toBe(0);
  expect(await page.locator(".note").count()).toBeGreaterThan(0);
});

test("tools of one name each have their own changes", async () => {
  const twins = [
    { name: "ship", inputSchema: object({}) },
    { name: "ship", inputSchema },
  ];
  const page = await open([write("twins.json", twins), "--target", "chatgpt"], { hash: "#ship?view=adapted" });
  const places = () => page.locator(".place").allTextContents();
  expect((await places()).join()).not.toContain("inputSchema");
  await page.locator("#tool-1 .name").click();
  expect((await places()).join()).toContain("inputSchema");
});

test("where two servers share a name, the adapted form is still that of adapt", async () => {
  const saved = write(
    "two.json",
    ["post", "rail"].map((namespace) => ({ name: "ship", namespace, inputSchema })),
  );
  const page = await open([saved], { hash: "#rail.ship?target=openai&view=adapted" });
  const [, expected] = await printed("adapt", saved, "--target", "openai");
  expect([await copied(page), expected.name]).toEqual([expected, "rail__ship"]);
});

test("a fix leaves what is due to another tool", async () => {
  const twins = write(
    "same.json",
    [0, 1].map(() => ({ name: "ship", description: "Ship.", inputSchema })),
  );
  const page = await open([twins], { hash: "#ship?nth=2&target=openai&view=fixed" });
  expect(await page.locator(".note").getAttribute("title")).toBe("duplicate_name");
});

test("the adapted form asks for a target", async () => {
  const page = await open([file], { hash: "#ship?view=adapted" });
  expect(await summary(page)).toContain("Choose one:");
  expect(await page.locator(".definition .copy").isDisabled()).toBe(true);
  await page.getByRole("button", { name: "gemini" }).click();
  expect(await summary(page)).toContain("adapt for gemini:");
});

/** Follows each place in the list of changes, and gives those that it reached. */
async function followChanges(page) {
  const reached = [];
  for (let index = 0; index < (await page.locator(".place").count()); index++) {
    await page.locator("summary").click();
    const place = await page.locator(".place").nth(index).textContent();
    await page.locator(".place").nth(index).click();
    expect(await page.locator(".line.current").getAttribute("data-place")).toBe(place);
    reached.push(place);
    await page.getByLabel("With --fix").check();
  }
  return reached;
}

test("a change leads to its line in the original, even if it removed that line", async () => {
  const page = await open([file], { hash: "#ship?target=harmony&view=fixed" });
  expect((await copied(page)).inputSchema.definitions).toBeUndefined();
  expect(await followChanges(page)).toEqual(
    expect.arrayContaining(["inputSchema/properties/to", "inputSchema/definitions/Address"]),
  );
});

test.skipIf(!hasReferenceData)("Notion's API-patch-block-children is mended for ChatGPT", async () => {
  const hash = "#API-patch-block-children?target=chatgpt&view=fixed";
  const page = await open([referencePath("servers/notion.json")], { hash });
  expect(await summary(page)).toContain("2 findings before, none after.");
  expect(await followChanges(page)).toHaveLength(10);
});
