// What @toolshape/agents shares with the AI SDK tool. Nothing here is a promise to other programs.
export { withEffect } from "./ai-sdk/mcp-calls.ts";
export { type CodeRunnerOptions, createCodeRunner, type ModelAnswer } from "./code-tool/code-runner.ts";
export { convertTools } from "./code-tool/convert-tools.ts";
export { fromModelOutput, toBlock, toModelOutput, toSavedOutput } from "./code-tool/model-output.ts";
