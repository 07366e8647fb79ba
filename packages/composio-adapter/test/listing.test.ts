import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MOCK_API_KEY } from "@toolshape/testing/composio-mock";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { getComposioTools, listComposioToolkits } from "../src/index.ts";
import { serve, serveOne } from "./support.ts";

const numbered = (prefix, length) => Array.from({ length }, (_, index) => ({ slug: `${prefix}_${index}` }));
const names = (tools) => tools.map((tool) => tool.name ?? tool.slug);

describe("getComposioTools", () => {
  it("reads every page of every toolkit, named in either case", async () => {
    const toolkits = { googlesheets: numbered("GOOGLESHEETS", 45), slack: numbered("SLACK", 21) };
    const { getTools } = await serve(toolkits);
    const tools = await getTools({ toolkits: ["GOOGLESHEETS", "Slack", "slack"] });
    expect(names(tools)).toEqual(names([...toolkits.googlesheets, ...toolkits.slack]));
  });

  it("keeps the order of more toolkits than it asks for at once", async () => {
    const slugs = names(numbered("kit", 20));
    const { getTools } = await serve(Object.fromEntries(slugs.map((slug) => [slug, [{ slug }]])));
    expect(names(await getTools())).toEqual(slugs);
  });

  it("keeps the tools that the SDK's own listing hides as unimportant", async () => {
    const demo = [true, false].map((important) => ({ slug: `DEMO_${important}`, name: "Demo", important }));
    const { getTools, composio } = await serve({ demo });
    expect(await composio.tools.getRawComposioTools({ toolkits: ["demo"] })).toHaveLength(1);
    expect(names(await getTools())).toEqual(["DEMO_true", "DEMO_false"]);
  });

  it("carries the schema untouched, the title and the hints", async () => {
    const parameters = { type: "object", properties: { to: { type: "string", "x-kind": "channel" } } };
    const tags = ["important", "readOnlyHint"];
    const { tool } = await serveOne({ name: "Run it", description: "Runs.", input_parameters: parameters, tags });
    const expected = { name: "DEMO_RUN", title: "Run it", description: "Runs.", annotations: { readOnlyHint: true } };
    expect(tool).toEqual({ ...expected, parameters, timeout: 300_000, execute: expect.any(Function) });
  });

  it("reports a bad tool and keeps the rest", async () => {
    const { getTools, diagnostics } = await serve({ demo: [{}, { slug: "ODD", input_parameters: 5 }, { slug: "OK" }] });
    const tools = await getTools();
    expect(names(tools)).toEqual(["ODD", "OK"]);
    expect(tools[0].parameters).toEqual({ type: "object" });
    expect(diagnostics.map(({ code }) => code)).toEqual(["invalid_tool", "invalid_schema"]);
  });

  it("chooses actions, and names one that is missing", async () => {
    const { getTools } = await serve({ slack: [{ slug: "SLACK_SEND_MESSAGE" }, { slug: "SLACK_LIST" }] });
    expect(names(await getTools({ actions: ["slack_list", "SLACK_LIST"] }))).toEqual(["SLACK_LIST"]);
    await expect(getTools({ actions: ["SEND"] })).rejects.toThrow('action "SEND". Did you mean SLACK_SEND_MESSAGE?');
  });

  it("tells an unknown toolkit from an empty one", async () => {
    const { getTools, diagnostics } = await serve({ googlesheets: [] });
    await expect(getTools({ toolkits: ["GOOGLE_SHEETS"] })).rejects.toThrow(
      'Composio has no toolkit "google_sheets". Did you mean googlesheets? listComposioToolkits()',
    );
    expect(await getTools()).toEqual([]);
    expect(diagnostics).toMatchObject([{ code: "empty_toolkit" }]);
  });

  it("asks for nothing when given no toolkit", async () => {
    const { getTools, requests } = await serve({ demo: numbered("DEMO", 1) });
    expect([await getTools({ toolkits: [] }), requests]).toEqual([[], []]);
  });

  it.each([
    [{ toolkits: "SLACK" }, "`toolkits` must be a list"],
    [{ toolkits: [""] }, "`toolkits` must be a list"],
    [{ actions: "SLACK_SEND_MESSAGE" }, "`actions` must be a list"],
    [{ userId: undefined }, "`userId` must name the user"],
  ])("refuses %j", async (options, message) => {
    await expect((await serve({})).getTools(options)).rejects.toThrow(message);
  });

  it("says what to check when the key is refused", async () => {
    const { getTools } = await serve({ demo: [] }, { apiKey: "wrong" });
    await expect(getTools()).rejects.toThrow("Composio refused the API key. Check COMPOSIO_API_KEY");
  });
});

it("lists the toolkits of every page", async () => {
  const slugs = names(numbered("kit", 47));
  const { composio } = await serve(Object.fromEntries(slugs.map((slug) => [slug, []])));
  expect(await listComposioToolkits({ composio })).toEqual(slugs);
});

describe("without a client", () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  async function configure(apiKey) {
    const { baseURL } = await serve({ demo: numbered("DEMO", 1) });
    const home = mkdtempSync(join(tmpdir(), "composio-home-"));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const variables = { HOME: home, USERPROFILE: home, COMPOSIO_BASE_URL: baseURL, COMPOSIO_API_KEY: apiKey };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    return baseURL;
  }

  it("says how to give a key, and prints nothing", async () => {
    await configure(undefined);
    const printed = vi.spyOn(console, "error");
    await expect(listComposioToolkits()).rejects.toThrow("Set COMPOSIO_API_KEY, or pass your own client");
    expect(printed).not.toHaveBeenCalled();
  });

  it("talks to the API alone, and installs none of telemetry's signal handlers", async () => {
    const baseURL = await configure(MOCK_API_KEY);
    const realFetch = fetch;
    const spy = vi
      .spyOn(globalThis, "fetch")
      .mockImplementation((url, init) => (`${url}`.startsWith(baseURL) ? realFetch(url, init) : Promise.reject()));
    const handlers = process.listenerCount("SIGINT");
    const [tool] = await getComposioTools({ toolkits: ["DEMO"], userId: "ada" });
    await tool.execute({});
    expect(spy.mock.calls.map(([url]) => new URL(url).origin)).toEqual([baseURL, baseURL]);
    expect(process.listenerCount("SIGINT")).toBe(handlers);
  });
});
