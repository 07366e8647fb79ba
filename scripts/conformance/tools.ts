// The tools that the scenarios of @modelcontextprotocol/conformance ask for by name.
import { setTimeout } from "node:timers/promises";
import { type Tool, ToolError } from "@toolshape/schema-ast";

const ONE_PIXEL_GIF = "R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=";

function tool(name: string, description: string, execute: Tool["execute"]): Tool {
  return { name, description, parameters: { type: "object" }, execute };
}

export const tools: Tool[] = [
  tool("test_simple_text", "Answers with text.", () => "Some text."),
  tool("test_image_content", "Answers with an image.", () => [
    { type: "image", data: ONE_PIXEL_GIF, mimeType: "image/gif" },
  ]),
  tool("test_audio_content", "Answers with a sound.", () => [
    { type: "audio", data: "UklGRg==", mimeType: "audio/wav" },
  ]),
  tool("test_embedded_resource", "Answers with a resource.", () => [
    { type: "resource", resource: { uri: "test://note", mimeType: "text/plain", text: "A note." } },
  ]),
  tool("test_multiple_content_types", "Answers with several kinds of content.", () => [
    { type: "text", text: "A picture and a note." },
    { type: "image", data: ONE_PIXEL_GIF, mimeType: "image/gif" },
    { type: "resource", resource: { uri: "test://note", mimeType: "text/plain", text: "A note." } },
  ]),
  tool("test_error_handling", "Fails.", () => {
    throw new ToolError("It failed.");
  }),
  tool("test_tool_with_progress", "Reports its progress.", async (_, context) => {
    for (const progress of [0, 50, 100]) {
      context?.progress?.({ progress, total: 100 });
      await setTimeout(50);
    }
    return "Done.";
  }),
  {
    ...tool("json_schema_2020_12_tool", "Has a schema of draft 2020-12.", () => "Done."),
    parameters: {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      type: "object",
      $defs: { address: { type: "object", properties: { street: { type: "string" }, city: { type: "string" } } } },
      properties: { name: { type: "string" }, address: { $ref: "#/$defs/address" } },
      additionalProperties: false,
    },
  },
];
