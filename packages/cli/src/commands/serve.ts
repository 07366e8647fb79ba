import { once } from "node:events";
import { createGateway, type GatewayOptions } from "../gateway/gateway.ts";
import { StdioClient } from "../gateway/stdio.ts";
import { interruption } from "../interruption.ts";
import type { SourceOptions } from "../source/source.ts";
import { withSource } from "../source/with-source.ts";
import { printNote, printWarning } from "../terminal/messages.ts";
import { count } from "../terminal/text.ts";

interface ServeOptions extends SourceOptions, GatewayOptions {
  http?: number;
  host?: string;
}

// Clients give up on a server that is slow to answer; Codex does after ten seconds.
const PATIENCE_MS = 7_000;

export default function serve(options: ServeOptions): Promise<number> {
  return options.http === undefined ? serveOnStdio(options) : serveOnHttp(options.http, options);
}

function serveOnStdio(options: ServeOptions): Promise<number> {
  if (options.host !== undefined) throw new Error("--host goes with --http.");
  if ([options.file, options.config, options.openapi].includes("-")) {
    throw new Error("stdin carries the protocol here, so the tools cannot come from it. Name a file, or use --http.");
  }
  const client = new StdioClient();
  return withSource(options, { patienceMs: PATIENCE_MS, signal: client.signal }, async (source) => {
    const gateway = createGateway(source, options);
    printNote(`toolshape serves ${count(gateway.toolCount(), "tool")} on stdio.`);
    await client.serve(({ era }) => gateway.createServer({ canAsk: era === "legacy" }), interruption());
    return 0;
  }).finally(() => client.close());
}

async function serveOnHttp(port: number, options: ServeOptions): Promise<number> {
  const { httpSettings, listen } = await import("../gateway/http.ts");
  const settings = httpSettings(port, options.host, process.env.TOOLSHAPE_TOKEN);
  if (options.confirm)
    printWarning("Over HTTP no client can be asked in mid-call, so calls under --confirm are refused.");
  return withSource(options, { patienceMs: PATIENCE_MS, ownPort: port }, async (source) => {
    const gateway = createGateway(source, options);
    const stopped = once(interruption(), "abort");
    const listener = await listen(() => gateway.createServer({ canAsk: false }), settings);
    printNote(`toolshape serves ${count(gateway.toolCount(), "tool")} at ${listener.url}`);
    await stopped;
    await listener.close();
    return 0;
  });
}
