import { createSandbox, presentRun, summarizeRun } from "@toolshape/sandbox";
import { ToolError } from "@toolshape/schema-ast";
import { expect, it } from "vitest";

const image = { type: "image", data: "iVBORw0KGgo=", mimeType: "image/png" };
const tool = (name, execute) => ({
  name,
  namespace: "my-shop",
  description: "",
  parameters: { type: "object" },
  execute,
});
const sandbox = createSandbox([
  tool("charge-card", ({ id }) => {
    if (id === 0) throw new ToolError("The gateway timed out.", { effect: "unknown" });
    if (id === 1) throw new ToolError("The queue is full.", { effect: "none" });
    if (id % 25 === 0) throw new Error("The card has expired.");
    return { receipt: `r${id}` };
  }),
  tool("report", (_, { attach }) => {
    const link = { type: "resource_link", name: "all rows", uri: "file:///all.csv" };
    attach({ content: [{ type: "text", text: "Only 2 of 900 rows." }, image, link] });
    return "a,b\n1,2";
  }),
]);
const present = async (code, options?) => presentRun(sandbox, await sandbox.run(code, options), options);
const recallIn = (notes) => /await recallValue\(".*"\)/.exec(notes.join("\n"))[0];

it("lists every call that did not complete, by its effect and message, though the script caught them", async () => {
  const { summary } = await present(
    "await Promise.allSettled([...Array(501).keys()].map((id) => my_shop.charge_card({ id }))); return 'x'.repeat(1e5)",
  );
  expect(summary.success).toBe(true);
  expect(summary.toolCallSummary).toEqual([
    "my_shop.charge_card: 1 unknown, 1 skipped, 479 completed, 20 failed",
    expect.stringMatching(/^Sent, and may have taken effect.*: The gateway timed out\./),
    'call 1, unknown: my_shop.charge_card({"id":0})',
    "The tool refused or failed: The card has expired.",
    ...Array.from({ length: 20 }, (_, n) => `call ${n * 25 + 26}, failed: my_shop.charge_card({"id":${n * 25 + 25}})`),
    expect.stringMatching(/^Never sent: The queue is full\./),
    'call 2, skipped: my_shop.charge_card({"id":1})',
  ]);
});

it("gives what tools said beside their results as notes, and media as media, each once", async () => {
  const code = `await my_shop.report(); await my_shop.report(); return { deep: [${JSON.stringify(image)}] }`;
  const { summary, media } = await present(code);
  expect(summary.output).toEqual({ deep: ["[image 1, attached]"] });
  expect(summary.notes).toEqual([
    "my_shop.report: Only 2 of 900 rows.",
    "my_shop.report: [image 1, attached]",
    "my_shop.report: Link to all rows: file:///all.csv",
    'my_shop.report returned a string: "a,b\\n1,2"',
  ]);
  expect(media).toEqual([image]);
  expect(summarizeRun(await sandbox.run(code)).notes[1]).toContain("An image (image/png) came with the result.");
});

it("attaches no image of a type that providers refuse, and says that it came", async () => {
  const content = [{ type: "image", data: btoa("<svg/>"), mimeType: "image/svg+xml" }];
  const drawing = createSandbox([tool("draw", (_, { attach }) => attach({ content }))]);
  const { summary, media } = await presentRun(drawing, await drawing.run("my_shop.draw()"));
  expect(media).toEqual([]);
  expect(summary.notes).toEqual([expect.stringContaining("An image (image/svg+xml) came with the result.")]);
});

it.each(["image/jpg", "image/png", "image/*", "image"])(
  "attaches a JPEG that is called %s as a JPEG",
  async (mimeType) => {
    const jpeg = { type: "image", data: "/9j/4AAQSkZJRg==" };
    const { media } = await present(`return ${JSON.stringify({ ...jpeg, mimeType })}`);
    expect(media).toEqual([{ ...jpeg, mimeType: "image/jpeg" }]);
  },
);

it("attaches no more media than a provider takes", async () => {
  const { summary, media } = await present(
    `[...Array(21).keys()].map((n) => ({ ...${JSON.stringify(image)}, data: "A" + n }))`,
  );
  expect([media.length, summary.output[20]]).toEqual([20, "[image left out: number 1 of those that did not fit]"]);
});

it.each([
  ["output", "return [...Array(9000).keys()]"],
  ["logs", "for (let n = 0; n < 500; n++) console.log('a line of the log', n)"],
])("keeps the cut %s for its caller alone, and says how to recall it", async (part, code) => {
  const options = { maxCharacters: 1000, auth: { token: "ann", clientId: "c", scopes: [] } };
  const result = await sandbox.run(code, { auth: options.auth });
  const { summary } = await presentRun(sandbox, result, options);
  expect(JSON.stringify(summary).length).toBeLessThanOrEqual(1000);
  const recall = `return ${recallIn(summary.notes)}`;
  expect((await sandbox.run(recall, { auth: options.auth })).output).toEqual(result[part]);
  expect((await sandbox.run(recall)).success).toBe(false);
});

it("says what an untyped result was when a script throws, and how to recall the results of its writes", async () => {
  const { summary } = await present("await my_shop.charge_card({ id: 2 }); (await my_shop.report()).rows.length");
  expect(summary.notes).toContain('my_shop.report returned a string: "a,b\\n1,2"');
  expect((await sandbox.run(`return ${recallIn(summary.notes)}`)).output[0].result).toEqual({ receipt: "r2" });
});
