import { assertRules, currentRules, selectBySettings } from "@toolshape/policy/internal";
import type { Tool, ToolAuth } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import { report } from "../diagnostics.ts";
import type { GatewayTools } from "../options.ts";
import type { Settings } from "../settings.ts";
import { type Catalogue, createCatalogue } from "./catalogue.ts";
import type { NameBook } from "./name-book.ts";

const MAX_CATALOGUES = 64;
const MAX_NAME_BOOKS = 4096;

export type CatalogueFor = (auth: ToolAuth | undefined) => Catalogue | Promise<Catalogue>;

/** Gives each caller the catalogue of their current tools, and makes a new one only when those or the rules have changed. */
export function catalogues(given: GatewayTools, settings: Settings): CatalogueFor {
  const rulesNow = (): Catalogue["rules"] => settings.rules && currentRules(settings.rules);
  const fixed = typeof given === "function" ? undefined : [...asList(given)];
  if (fixed) checkPatterns(fixed, settings);
  const awaited = settings.upstream?.down;
  if (settings.rules !== undefined) assertRules(rulesNow(), fixed && { tools: fixed, awaited });
  if (fixed && typeof settings.rules !== "function") {
    const catalogue = createCatalogue(fixed, undefined, settings);
    return () => catalogue;
  }
  const source = typeof given === "function" ? given : () => fixed as Tool[];
  // Callers who are given the same array share its catalogue.
  const byList = new WeakMap<readonly Tool[], Catalogue>();
  const byCaller = new LRUCache<string, Catalogue>({ max: MAX_CATALOGUES });
  const books = new LRUCache<string, NameBook>({ max: MAX_NAME_BOOKS });

  function catalogueOf(tools: readonly Tool[], auth: ToolAuth | undefined): Catalogue {
    const caller = callerOf(auth);
    const isCurrent = (known?: Catalogue): unknown =>
      known && known.rules === rulesNow() && isSameList(known.given, tools);
    const catalogue =
      [byCaller.get(caller), byList.get(tools)].find(isCurrent) ?? createCatalogue(tools, books.get(caller), settings);
    byList.set(tools, catalogue);
    byCaller.set(caller, catalogue);
    books.set(caller, catalogue.names);
    return catalogue;
  }

  /** The error may be the app's own, so only the operator gets to read it. */
  function fail(error: unknown): never {
    report(settings, "error", "list_failed", `A caller's tools could not be listed: ${messageOf(error)}`);
    throw new Error("The gateway could not list its tools.", { cause: error });
  }

  return (auth) => {
    try {
      const tools = source(auth);
      if (Array.isArray(tools)) return catalogueOf(tools, auth);
      return Promise.resolve(tools)
        .then((list) => catalogueOf(asList(list), auth))
        .catch(fail);
    } catch (error) {
      return fail(error);
    }
  };
}

/** Only a fixed list tells a typo from a tool that comes later, or that another caller has. */
function checkPatterns(tools: readonly Tool[], settings: Settings): void {
  for (const { isTypo, message } of selectBySettings(tools, settings).unmatched) {
    if (isTypo && !settings.upstream?.down.length) throw new TypeError(message);
    report(settings, "warning", "unmatched_pattern", message);
  }
}

function asList(tools: readonly Tool[]): readonly Tool[] {
  if (Array.isArray(tools)) return tools;
  throw new TypeError("createGateway takes an array of tools, or a function that gives one.");
}

function isSameList(a: readonly Tool[], b: readonly Tool[]): boolean {
  return a.length === b.length && a.every((tool, index) => tool === b[index]);
}
