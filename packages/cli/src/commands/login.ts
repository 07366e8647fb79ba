import { createInterface } from "node:readline";
import { login } from "@toolshape/mcp-adapter";
import { isLoopback } from "@toolshape/schema-ast/internal";
import { openBrowser } from "../browser.ts";
import { type RemoteServerOptions, remoteServer } from "../source/remote-server.ts";
import { sharedPlace, withStore } from "../store.ts";
import { printNote, printWarning } from "../terminal/messages.ts";
import { endProgress, showStep } from "../terminal/progress.ts";

const PATIENCE_MINUTES = 10;
const GAVE_UP = `Nobody signed in within ${PATIENCE_MINUTES} minutes. If the issuer's page was a dead end, change what it is asked: "oauth.authorizationParams": { "prompt": "" } asks for no new consent, and "oauth.resource": false names no resource.`;

export default async function signIn(options: RemoteServerOptions & { browser: boolean }): Promise<number> {
  const [name, server] = await remoteServer(options);
  const place = sharedPlace(options.store, "A sign-in in memory would end with this command. Name another --store.");
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort(new Error(GAVE_UP));
  const timer = setTimeout(giveUp, PATIENCE_MINUTES * 60_000);

  async function openUrl({ href, searchParams }: URL, paste: (address: string) => void): Promise<void> {
    endProgress();
    printNote(`To sign in to ${name}, open this address:\n\n${href}\n`);
    const isOpen = options.browser && (await openBrowser(href));
    if (options.browser && !isOpen) printWarning("No browser could be opened.");
    if (options.browser && isLoopback(new URL(`${searchParams.get("redirect_uri")}`).hostname)) {
      // A line that moves would be in the way of copying the address.
      if (isOpen) showStep(`Waiting for the sign-in to ${name}`);
      return;
    }
    printNote("If the browser ends at a page that does not load, paste that page's address here.");
    await readPastedAddress(paste, waiting.signal);
    showStep(`Waiting for the sign-in to ${name}`);
  }

  try {
    const { scopes } = await withStore(place, (store) => {
      showStep(`Asking ${name} how to sign in`);
      return login(server, { store, openUrl, signal: waiting.signal });
    });
    printNote(`Signed in to ${name}.${scopes.length > 0 ? ` Scopes: ${scopes.join(" ")}` : ""}`);
    return 0;
  } finally {
    clearTimeout(timer);
    waiting.abort();
  }
}

/** A person who pastes a wrong address may try again. From a pipe it is an error, since no other will come. */
async function readPastedAddress(paste: (address: string) => void, signal: AbortSignal): Promise<void> {
  signal.addEventListener("abort", () => process.stdin.destroy());
  for await (const line of createInterface({ input: process.stdin, signal })) {
    try {
      if (line.trim()) return paste(line);
    } catch (error) {
      if (!process.stdin.isTTY) throw error;
      printWarning((error as Error).message);
    }
  }
}
