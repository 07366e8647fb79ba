import { createOpenRouter } from "@openrouter/ai-sdk-provider";
import type { LanguageModel } from "ai";

/** A real model through OpenRouter when there is a key, or else the stand-in. With neither, the program ends. */
export function chooseModel(standIn?: LanguageModel): LanguageModel {
  const { OPENROUTER_API_KEY: apiKey, OPENROUTER_BASE_URL: baseURL, OPENROUTER_MODEL: name } = process.env;
  if (apiKey) return createOpenRouter({ apiKey, baseURL })(name || "anthropic/claude-sonnet-4");
  const consequence = standIn ? "so a scripted model answers" : "and this example needs a real model";
  console.error(`OPENROUTER_API_KEY is not set, ${consequence}.`);
  return standIn ?? process.exit(2);
}
