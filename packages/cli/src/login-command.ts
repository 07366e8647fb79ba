import { resolve } from "node:path";
import { addressOr, asShellWord } from "./shell-words.ts";
import type { SourceOptions } from "./source/source.ts";
import { isInMemory } from "./store.ts";

/** What to type to sign in to a server of this source. The model reads it too, so it holds no password or key. */
export function loginCommandFor({ config, url = "", store }: SourceOptions): (serverName: string) => string {
  const storeFlag = store ? ["--store", storeWord(store)] : [];
  return (name) => {
    const source =
      config === undefined
        ? ["--url", addressOr("URL", url)]
        : [name, ...config.flatMap((path) => ["--config", pathOf(path)])];
    return ["toolshape", "login", ...source, ...storeFlag].map(asShellWord).join(" ");
  };
}

/** No other process can sign in to a store in memory, so the user must choose a file for both commands. */
function storeWord(store: string): string {
  if (isInMemory(store)) return "FILE";
  return store.includes("://") ? addressOr("REDIS_URL", store) : pathOf(store);
}

/** A gateway's working directory is seldom the user's. */
function pathOf(path: string): string {
  return path === "-" || path.startsWith("~") ? path : resolve(path);
}
