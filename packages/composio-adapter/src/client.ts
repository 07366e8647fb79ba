import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Composio } from "@composio/core";

/** A `Composio` of @composio/core, with any provider. */
export interface ComposioClient {
  getClient: Composio["getClient"];
  getConfig(): Pick<ReturnType<Composio["getConfig"]>, "toolkitVersions">;
}

/** A client that talks to Composio's API and to nothing else: no telemetry, and no check for a newer version. */
export async function createClient(): Promise<ComposioClient> {
  // The SDK would print a banner of its own. The file is where `composio login` keeps its key.
  if (!process.env.COMPOSIO_API_KEY && !existsSync(join(homedir(), ".composio", "user_data.json"))) {
    throw new Error("There is no Composio API key. Set COMPOSIO_API_KEY, or pass your own client as `composio`.");
  }
  const { Composio } = await import("@composio/core");
  return new Composio({ allowTracking: false, disableVersionCheck: true });
}

/** A request's response, unread. @throws the client's own error for a status of failure. */
export async function responseOf(
  request: PromiseLike<unknown> & { asResponse(): Promise<Response> },
): Promise<Response> {
  const response = await request.asResponse();
  // @composio/client 2 throws only when it is asked for the body.
  if (!response.ok) await request;
  return response;
}
