import { isObject } from "@toolshape/schema-ast/internal";
import { asCarried, loadFixtures } from "@toolshape/testing/fixtures";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { describe, expect, it } from "vitest";
import { envelope, serve } from "./support.ts";

describe.each(loadFixtures())("the fixture $name", (fixture) => {
  it.each([
    ["bare", (schema) => schema],
    // The `$id` keeps the schema the root of its own references.
    ["in an envelope", (schema) => envelope(isObject(schema) ? { $id: "data.json", ...schema } : schema)],
  ])("reproduces its declarations from output schemas that are %s", async (_, wrap) => {
    const listed = fixture.tools.map(({ name, description, inputSchema, outputSchema }, index) => ({
      slug: name,
      description,
      input_parameters: inputSchema,
      output_parameters: outputSchema === undefined ? {} : wrap(outputSchema),
      toolkit: { slug: `kit${index}` },
    }));
    const { getTools } = await serve(Object.fromEntries(listed.map((tool) => [tool.toolkit.slug, [tool]])));
    // Composio has no namespaces, so a fixture's are put back.
    const tools = (await getTools()).map((tool, index) => ({ ...tool, namespace: fixture.tools[index].namespace }));
    expect(generateToolTypes(tools)).toBe(generateToolTypes(asCarried(fixture)));
  });
});
