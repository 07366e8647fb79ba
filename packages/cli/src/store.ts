import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { memoryStore, openStore, type Store, StoreError } from "@toolshape/store";
import { readKeys, withCommonRules } from "@toolshape/store/internal";
import envPaths from "env-paths";
import { takeSecret } from "./own-secrets.ts";
import { printNote } from "./terminal/messages.ts";
import { showStep } from "./terminal/progress.ts";

/** The store that `--store` names, or the file in the user's data folder. */
export async function openCommandStore(location?: string): Promise<Store> {
  const key = takeSecret("TOOLSHAPE_STORE_KEY");
  // A malformed key fails now, though the store may be made much later.
  if (key !== undefined) readKeys(key);
  if (location) return openStore(withHome(location), { key });
  return madeOnFirstWrite(defaultFile(), key);
}

/** For a command that works on the store itself. It closes the store however `use` ends. */
export async function withStore<Result>(
  location: string | undefined,
  use: (store: Store) => Promise<Result>,
): Promise<Result> {
  showStep("Reading the store");
  const store = await openCommandStore(location);
  return use(store).finally(() => store.close());
}

/**
 * The place of a store that other processes can open too. Unlike the default, it is made at once, or fails at once.
 * @throws the refusal for a store in memory.
 */
export function sharedPlace(location: string | undefined, refusal: string): string {
  if (isInMemory(location)) throw new Error(refusal);
  return location || defaultFile();
}

/** For a command that answers another process's runs. */
export function gatewaysPlace(location: string | undefined): string {
  return sharedPlace(location, "A store in memory has no runs of a gateway. Name the gateway's --store.");
}

/** For a command that works on what is stored. A mistyped path would pass for an empty store, and leave a file. */
export function assertStoreExists(location: string | undefined): void {
  if (!location || isInMemory(location) || location.includes("://") || existsSync(withHome(location))) return;
  throw new Error(`There is no store at ${location}.`);
}

export function isInMemory(location: string | undefined): boolean {
  return location === "memory" || location === ":memory:";
}

/** No shell expands the ~ in `--store=~/x`, or in an MCP client's configuration. */
export function withHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, homedir);
}

export function dataFolder(): string {
  return envPaths("toolshape", { suffix: "" }).data;
}

function defaultFile(): string {
  return join(dataFolder(), "store.db");
}

/** Most commands store nothing, and should leave nothing behind. */
async function madeOnFirstWrite(file: string, storeKey: string | undefined): Promise<Store> {
  const isShared = isBuiltin("node:sqlite");
  let opening: Promise<Store> | undefined;
  function opened(): Promise<Store> {
    opening ??= openStore(file, { key: storeKey }).catch((error) => {
      if (error instanceof StoreError && error.code === "unsupported") return memoryInstead(error);
      opening = undefined;
      throw error;
    });
    return opening;
  }
  // Asked each time, since `toolshape login` may make the file while a gateway runs.
  const exists = (): boolean => opening !== undefined || existsSync(file);
  // Any other failure concerns only the commands that come to use the store.
  if (exists() && isShared) {
    await opened().catch((error) => {
      if (error.code === "wrong_key") throw error;
    });
  }
  return withCommonRules({
    isShared,
    isEncrypted: storeKey !== undefined,
    get: async (key) => (exists() ? (await opened()).get(key) : undefined),
    set: async (...entry) => (await opened()).set(...entry),
    add: async (...entry) => (await opened()).add(...entry),
    delete: async (key) => (exists() ? (await opened()).delete(key) : undefined),
    close: async () => (await opening?.catch(() => undefined))?.close(),
  });
}

function memoryInstead({ message }: StoreError): Store {
  printNote(`What is stored stays in memory, and ends with this command. ${message}`);
  return memoryStore();
}
