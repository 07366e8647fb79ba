import type { OpenApiToolsOptions } from "../options.ts";
import { type Entry, entryOf, listOf, textOf } from "./document.ts";

type Addresses = Pick<OpenApiToolsOptions, "baseUrl" | "documentUrl">;

/**
 * Where the API is: the given base URL, or else the document's first server that has an address.
 * @throws if the given one is no HTTP URL.
 */
export function mainServer(root: Entry, { baseUrl, documentUrl }: Addresses): URL | undefined {
  if (baseUrl === undefined) return firstUrl(serversOf(root, documentUrl), documentUrl);
  const given = httpUrl(baseUrl);
  if (given) return given;
  throw new TypeError("The base URL must start with http:// or https://, and have no user or password.");
}

/** Where an operation is that may name servers of its own. It never leaves the origin of a given base URL. */
export function serverOf(servers: unknown, main: URL | undefined, addresses: Addresses): URL | undefined {
  const folder = main && `${main.origin}${main.pathname.replace(/\/?$/, "/")}`;
  if (addresses.baseUrl === undefined) return firstUrl(servers, addresses.documentUrl ?? folder) ?? main;
  const own = firstUrl(servers, folder);
  return own?.origin === main?.origin ? own : main;
}

/** Swagger 2's `host`, `basePath` and `schemes` as OpenAPI 3's `servers`. Both default to where the document is. */
function serversOf({ servers, host, basePath, schemes }: Entry, documentUrl: string | undefined): unknown[] {
  if (listOf(servers).length > 0) return listOf(servers);
  const path = textOf(basePath) ?? "/";
  if (!textOf(host)) return [{ url: path }];
  const offered = listOf(schemes);
  const isPlain =
    offered.length > 0 ? offered.includes("http") && !offered.includes("https") : /^http:/i.test(documentUrl ?? "");
  return [{ url: `${isPlain ? "http" : "https"}://${host}${path}` }];
}

function firstUrl(servers: unknown, base: string | undefined): URL | undefined {
  return listOf(servers)
    .map(entryOf)
    .map(({ url, variables }) => {
      const defaultOf = (written: string, name: string): string =>
        String(entryOf(entryOf(variables)[name]).default ?? written);
      const filled = typeof url === "string" ? url.replace(/\{([^{}]+)\}/g, defaultOf) : undefined;
      return filled === undefined ? undefined : httpUrl(base ? filled : filled.replace(/^\/\//, "https://"), base);
    })
    .find(Boolean);
}

/** fetch refuses a URL with a password, in an error that would show it to the model. */
function httpUrl(text: string, base?: string): URL | undefined {
  const url = !text.includes("{") && URL.parse(text, base);
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}
