// An agent that works in Google Sheets and Slack through Composio, with one script in place of many tool calls.
import { getComposioTools } from "@toolshape/composio-adapter";
import { createCodeExecutionTool } from "@toolshape/sandbox";
import { generateText, isStepCount } from "ai";
import { chooseModel } from "./choose-model.ts";

const [userId, prompt] = process.argv.slice(2);
if (!userId || !prompt) {
  console.error('Usage: npm run composio-agent -- USER_ID "Post the Expenses total to #finance"');
  process.exit(2);
}

// It acts on real accounts, so no scripted model stands in.
const model = chooseModel();
const tools = await getComposioTools({ toolkits: ["GOOGLESHEETS", "SLACK"], userId });
const { text } = await generateText({
  model,
  tools: { execute_code: createCodeExecutionTool(tools) },
  stopWhen: isStepCount(10),
  prompt,
});
console.log(text);
