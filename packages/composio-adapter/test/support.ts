import { Composio } from "@composio/core";
import { MOCK_API_KEY, startComposioMock } from "@toolshape/testing/composio-mock";
import { onTestFinished } from "vitest";
import { getComposioTools } from "../src/index.ts";

/** The real SDK, pointed at a mock that serves these toolkits until the test ends. */
export async function serve(toolkits, config = {}) {
  const mock = await startComposioMock(toolkits);
  onTestFinished(mock.close);
  const quiet = { allowTracking: false, disableVersionCheck: true };
  const composio = new Composio({ apiKey: MOCK_API_KEY, baseURL: mock.baseURL, ...quiet, ...config });
  const diagnostics = [];
  const onDiagnostic = (diagnostic) => diagnostics.push(diagnostic);
  const getTools = (options = {}) =>
    getComposioTools({ toolkits: Object.keys(toolkits), userId: "ada", composio, onDiagnostic, ...options });
  return { ...mock, composio, diagnostics, getTools };
}

export async function serveOne(fields) {
  const served = await serve({ demo: [{ slug: "DEMO_RUN", ...fields }] });
  const [tool] = await served.getTools();
  return { ...served, tool };
}

export function envelope(data, keywords = {}) {
  const properties = { data, error: { type: "string" }, successful: { type: "boolean" } };
  return { type: "object", properties, required: ["data", "successful"], ...keywords };
}
