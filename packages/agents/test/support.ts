import { afterEach, beforeEach, vi } from "vitest";

// Nothing is reported to any framework's makers, whatever this machine's environment says.
Object.assign(process.env, {
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  MASTRA_TELEMETRY_DISABLED: "1",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
});

beforeEach(() => void vi.stubGlobal("fetch", (url) => Promise.reject(new Error(`A test fetched ${url}.`))));
afterEach(() => void vi.unstubAllGlobals());

export const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** What a store or a network makes of a value. */
export const viaJson = (value) => JSON.parse(JSON.stringify(value));
