// An agent that works in Google Sheets and Slack through Composio, with one script in place of many tool calls.
//
//   COMPOSIO_API_KEY=… OPENROUTER_API_KEY=… node src/composio-agent.ts MODEL USER_ID "Post the Expenses total to #finance"
import { openrouter } from "@openrouter/ai-sdk-provider";
import { getComposioTools } from "@toolshape/composio-adapter";
import { createCodeExecutionTool } from "@toolshape/sandbox";
import { generateText, isStepCount, type LanguageModel } from "ai";

export async function runComposioAgent(model: LanguageModel, userId: string, prompt: string): Promise<string> {
  const tools = await getComposioTools({ toolkits: ["GOOGLESHEETS", "SLACK"], userId });
  const { text } = await generateText({
    model,
    tools: { execute_code: createCodeExecutionTool(tools) },
    stopWhen: isStepCount(10),
    prompt,
  });
  return text;
}

if (import.meta.main) {
  const [model, userId, prompt] = process.argv.slice(2);
  if (model && userId && prompt) console.log(await runComposioAgent(openrouter(model), userId, prompt));
  else {
    console.error("Usage: node src/composio-agent.ts MODEL USER_ID REQUEST");
    process.exitCode = 2;
  }
}
