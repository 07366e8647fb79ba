import { TARGETS } from "@toolshape/validator";
import { expect, test } from "vitest";
import { asCommand, servers, write } from "../test/support/cli.ts";
import { chosen, HOSTILE, list, manyTools, names, object, open, summary, targetMenu, tools } from "./support.ts";

const verdicts = (page, row) =>
  page.locator(`#tool-${row} .mark`).evaluateAll((marks) => marks.map((mark) => mark.ariaLabel));

test("a real server's tools stand in a grid by target, with each model's view", async () => {
  const page = await open(asCommand(servers.memory));
  expect(await page.locator("h1").textContent()).toBe("memory-server");
  expect(await names(page)).toHaveLength(9);
  expect(await verdicts(page, 0)).toHaveLength(TARGETS.length);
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
  expect(await page.locator(".line:has(+ .note.error)").getAttribute("data-place")).toBe("inputSchema/properties/ids");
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
  expect([await chosen(page), await targetMenu(page).inputValue()]).toEqual(["lost", "chatgpt"]);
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

test("a thousand tools and a broken one give a page", async () => {
  const many = manyTools(1000);
  const page = await open([write("many.json", { tools: [...many, null, { name: "odd", inputSchema: 5 }] })]);
  expect(await names(page)).toHaveLength(1002);
  await page.getByRole("grid").press("End");
  expect(await chosen(page)).toBe("odd");
  await page.getByLabel("Filter by name").fill("tool_99");
  expect(await names(page)).toHaveLength(11);
});

test("an empty list is fine for no target, and a server without tools is named", async () => {
  const page = await open([write("none.json", { serverInfo: { name: "idle" }, tools: [] })]);
  expect(await page.locator(".unlisted").textContent()).toBe("idle lists no tools. There is no tool to check.");
  expect(await page.locator(".tally .mark").count()).toBe(0);
});

test("another target never chooses another tool, even if the filter then hides its row", async () => {
  const page = await open(list, { hash: "#lost?target=chatgpt" });
  await page.getByRole("radio", { name: "Refused", exact: true }).check();
  await page.getByRole("radio", { name: "Degraded or refused" }).check();
  await page.locator("#tool-3 .name").click();
  await page.getByRole("radio", { name: "Refused", exact: true }).check();
  await targetMenu(page).selectOption("openai");
  expect(await names(page)).toEqual(["tag_items"]);
  expect([await chosen(page), new URL(page.url()).hash]).toEqual(["lost", "#lost?target=openai"]);
});

test("Largest first goes by what the chosen target is sent", async () => {
  const bounded = Object.fromEntries(
    [..."abcdefgh"].map((key) => [key, { type: "integer", minimum: 100, maximum: 900 }]),
  );
  const source = write("sizes.json", [
    { name: "wordy", description: "Many words. ".repeat(30), inputSchema: object({}) },
    { name: "bounded", description: "Bounds.", inputSchema: object(bounded) },
  ]);
  const page = await open([source]);
  await page.getByLabel("Order").selectOption("tokens");
  await targetMenu(page).selectOption("openai");
  expect(await names(page)).toEqual(["bounded", "wordy"]);
  await targetMenu(page).selectOption("harmony");
  expect(await names(page)).toEqual(["wordy", "bounded"]);
});

test.each(["light", "dark"])("a column's counts have a shape, and can be read in the %s theme", async (colorScheme) => {
  const page = await open([list[0]], { colorScheme });
  const counts = await page.locator(".tally > :not(.mark)").evaluateAll((all) => {
    const luminance = (colour) => {
      const [red, green, blue] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    return all.map((count) => {
      const ratio =
        luminance(getComputedStyle(count).color) / luminance(getComputedStyle(count.closest(".row")).backgroundColor);
      const { opacity } = getComputedStyle(count.parentElement);
      return [count.querySelector(".mark").ariaLabel === count.className, opacity, Math.max(ratio, 1 / ratio) >= 4.5];
    });
  });
  expect(new Set(counts.map(String))).toEqual(new Set(["true,1,true"]));
});

test("the arrow keys work at once, and after a button", async () => {
  const page = await open(list);
  await page.keyboard.press("ArrowDown");
  expect(await chosen(page)).toBe("tag_items");
  await page.getByRole("button", { name: "Light / dark" }).click();
  await page.keyboard.press("ArrowRight");
  expect(await targetMenu(page).inputValue()).toBe("chatgpt");
});

test("a filter says how many tools it leaves, and sorting scrolls to the top", async () => {
  const page = await open([write("188.json", { tools: manyTools(188) }), "--target", "openai"]);
  const size = page.getByLabel("Tools listed");
  expect(await size.textContent()).toBe("188 tools");
  await page.getByLabel("Filter by name").fill("tool_18");
  expect(await size.textContent()).toBe("9 of 188 tools");
  await page.getByLabel("Filter by name").fill("");

  const scrolled = () => page.getByRole("grid").evaluate((grid) => grid.scrollTop);
  await page.getByRole("grid").press("End");
  await expect.poll(scrolled).toBeGreaterThan(1000);
  await page.getByLabel("Order").selectOption("severity");
  expect(await scrolled()).toBe(0);
});

test("n and p step through the findings, from tool to tool and round the end", async () => {
  const page = await open(list);
  const step = async (key) => {
    await page.keyboard.press(key);
    const note = await page.locator(".note.current").getAttribute("title");
    return `${await chosen(page)} ${note}`;
  };
  const round = [await step("n")];
  for (let next = await step("n"); next !== round[0]; next = await step("n")) round.push(next);
  expect(round[0]).toBe("tag_items missing_items");
  expect(round.filter((stop) => stop.startsWith("lost")).length).toBeGreaterThan(1);
  expect(round.join()).not.toContain("ping");
  expect([await step("p"), await step("p")]).toEqual([round.at(-1), round.at(-2)]);

  await page.getByLabel("Filter by name").pressSequentially("pin");
  expect(await names(page)).toEqual(["ping"]);
});

test.each(["Alt+ArrowLeft", "Meta+ArrowLeft", "Control+p"])("%s is left to the browser", async (key) => {
  const page = await open(list, { hash: "#lost?target=openai" });
  await page.evaluate(() =>
    addEventListener("keydown", (event) => {
      document.body.dataset.isTaken = String(event.defaultPrevented);
      event.preventDefault();
    }),
  );
  await page.getByRole("grid").press(key);
  expect(await page.locator("body").getAttribute("data-is-taken")).toBe("false");
  expect(await targetMenu(page).inputValue()).toBe("openai");
});

test("strict modes count only once they are chosen or named", async () => {
  const tool = {
    name: "find",
    description: "Find.",
    inputSchema: { type: "object", properties: { text: { type: "string" } } },
  };
  const file = write("loose.json", { tools: [tool] });
  const page = await open([file]);
  expect(await page.locator(".note").count()).toBe(0);
  expect(await summary(page)).toContain("No findings. Strict modes find more:");
  await page.getByRole("radio", { name: "Refused", exact: true }).check();
  expect(await names(page)).toEqual([]);
  await page.getByRole("button", { name: "openai-strict" }).click();
  expect(await names(page)).toEqual(["find"]);
  expect(await page.locator(".note.error").count()).toBeGreaterThan(0);

  const named = await open([file, "--target", "chatgpt,openai-strict"]);
  expect(await named.locator(".note.error .tag").first().textContent()).toContain("openai-strict");
});

test("a tool's findings are counted by target, and a count chooses its target", async () => {
  const page = await open(list, { hash: "#tag_items" });
  await page.getByRole("button", { name: "openai 1" }).click();
  expect(await summary(page)).toBe("1 finding for openai. ");
});

test("a file's name does not count toward a tool's, as in check, and --prefix does", async () => {
  const source = [write(`${"f".repeat(70)}.json`, [{ ...tools[0], name: "a".repeat(60) }]), "--target", "openai"];
  expect(await verdicts(await open(source), 0)).toEqual(["fine"]);
  expect(await verdicts(await open([...source, "--prefix", `mcp__${"p".repeat(70)}__`]), 0)).toEqual(["refused"]);
});

test("a server that did not start, or was left out, is named without its configuration", async () => {
  const mcpServers = { memory: servers.memory, billing: { command: "./private-launcher" }, half: { args: [] } };
  const page = await open(["--config", write("servers.json", { mcpServers }), "--target", "chatgpt"]);
  expect(await page.locator(".missing").innerText()).toContain(
    "billing did not start. half has an entry that cannot be used.",
  );
  expect(await page.locator("body").innerText()).not.toContain("private-launcher");
  expect((await names(page))[0]).toBe("memory.create_entities");
});
