import { once } from "node:events";
import { createConsole } from "@toolshape/console";
import { describeSystemError } from "@toolshape/sources/internal/files";
import { interruption } from "../interruption.ts";
import { LocalConsole } from "../local-console.ts";
import { assertStoreExists, gatewaysPlace, withStore } from "../store.ts";
import { printNote } from "../terminal/messages.ts";
import { endProgress } from "../terminal/progress.ts";

interface ConsoleOptions {
  port?: number;
  browser: boolean;
  unpair?: boolean;
  store?: string;
}

export default function consoleCommand(options: ConsoleOptions): Promise<number> {
  return options.unpair ? unpair(options.store) : showConsole(options);
}

async function unpair(location: string | undefined): Promise<number> {
  assertStoreExists(location);
  await withStore(gatewaysPlace(location), (store) => createConsole({ store }).unpair());
  printNote("No browser is paired now.");
  return 0;
}

async function showConsole({ port, browser, store: location }: ConsoleOptions): Promise<number> {
  const stopped = once(interruption(), "abort");
  return withStore(gatewaysPlace(location), async (store) => {
    const page = await LocalConsole.start(store, port).catch((error: unknown) => {
      throw new Error(`Cannot listen on port ${port}: ${describeSystemError(error)}.`, { cause: error });
    });
    try {
      if (browser) await page.show();
      // What reads a pipe may be a model, which must not come by the link unasked.
      const pairing =
        process.stderr.isTTY || !browser
          ? `This link pairs one browser, within 15 minutes:\n\n${await page.pairingLink()}\n`
          : "If no browser has opened it, --no-browser gives a link that pairs one.";
      endProgress();
      printNote(`The console is at ${page.url} until you press Ctrl-C. ${pairing}`);
      await stopped;
      return 0;
    } finally {
      page.close();
    }
  });
}
