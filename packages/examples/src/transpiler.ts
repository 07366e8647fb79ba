// A JSON Schema as a TypeScript type, and a tool as the declaration that a model writes against.
import { convert, generateToolTypes } from "@toolshape/ts-emitter";

const comment = {
  type: "object",
  properties: {
    author: { type: "string" },
    text: { type: "string", description: "In Markdown." },
    state: { enum: ["open", "resolved"] },
    replies: { type: "array", items: { $ref: "#" } },
  },
  required: ["author", "text"],
};

const resolveThread = {
  namespace: "reviews",
  name: "resolve-thread",
  description: "Marks a thread of comments as resolved.",
  inputSchema: { type: "object", properties: { id: { type: "integer", minimum: 1 } }, required: ["id"] },
  outputSchema: { type: "object", properties: { stillOpen: { type: "integer" } }, required: ["stillOpen"] },
};

console.log(convert(comment, "Comment"));
console.log(generateToolTypes([resolveThread]));
