// An agent with tools of its own. The model writes one script in place of a call for each product.
import { createCodeExecutionTool, type Tool } from "@toolshape/sandbox";
import { generateText, isStepCount } from "ai";
import { chooseModel } from "./choose-model.ts";
import { scriptedModel } from "./scripted-model.ts";

const stock = new Map([
  ["bolts", 3],
  ["nuts", 40],
  ["washers", 0],
]);

const tools: Tool[] = [
  {
    name: "listStock",
    description: "Lists every product, and how many boxes of it are left.",
    parameters: { type: "object", properties: {} },
    outputSchema: {
      type: "array",
      items: {
        type: "object",
        properties: { product: { type: "string" }, boxes: { type: "integer" } },
        required: ["product", "boxes"],
      },
    },
    execute: () => [...stock].map(([product, boxes]) => ({ product, boxes })),
  },
  {
    name: "order",
    description: "Orders boxes of a product.",
    parameters: {
      type: "object",
      properties: { product: { enum: [...stock.keys()] }, boxes: { type: "integer", minimum: 1 } },
      required: ["product", "boxes"],
    },
    outputSchema: { type: "string", description: "A confirmation." },
    execute: ({ product, boxes }) => `${boxes} boxes of ${product}`,
  },
];

const restock = (field: string): string => `const low = (await listStock()).filter((item) => item.boxes < 10);
return Promise.all(low.map((item) => order({ product: item.product, ${field}: 10 - item.boxes })));`;

/** Gets an argument's name wrong, and takes the right one from the error. */
const standIn = scriptedModel((results) => {
  if (results.length === 0) return { code: restock("quantity") };
  const { success, output, error } = JSON.parse(results.at(-1) as string);
  if (success) return { text: `I ordered ${output.join(" and ")}.` };
  const required = /args\.(\w+) is required/.exec(error)?.[1];
  return required ? { code: restock(required) } : { text: `I gave up: ${error}` };
});

const executeCode = createCodeExecutionTool(tools, {
  timeout: 10_000,
  typeCheck: true,
  onRun({ code, error, toolCalls }) {
    console.log(`${code}\n→ ${toolCalls.length} calls, ${error ? `${error.code}: ${error.message}` : "done"}\n`);
  },
});

const { text } = await generateText({
  model: chooseModel(standIn),
  tools: { execute_code: executeCode },
  stopWhen: isStepCount(6),
  prompt: "Order what it takes to have 10 boxes of every product.",
});
console.log(text);
