import { AsyncLocalStorage } from "node:async_hooks";
import { executeMasked, keyMaskOf, type StoredAccounts } from "@toolshape/mcp-adapter/internal";
import type { OpenApiToolsOptions } from "@toolshape/openapi-adapter";
import { type Tool, type ToolAuth, ToolError } from "@toolshape/schema-ast";
import { callerOf } from "@toolshape/store";

/** Holds the key's place among the headers, so that the adapter hides it from the model and from other origins. */
const STAND_IN = "token";

/** The header's value for the call that is being made. */
const ownKey = new AsyncLocalStorage<string>();

/** Makes an API's tools send the key that `withOwnKey` has found. */
export function sendingOwnKeys(
  { keyHeader }: StoredAccounts,
  headers: Record<string, string> | undefined,
): Pick<OpenApiToolsOptions, "headers" | "fetch"> {
  return {
    headers: { ...headers, [keyHeader]: STAND_IN },
    fetch(url, init) {
      const sent = new Headers(init?.headers);
      if (sent.has(keyHeader)) sent.set(keyHeader, ownKey.getStore() ?? "");
      return fetch(url, { ...init, headers: sent });
    },
  };
}

export function withOwnKey(tool: Tool, accounts: StoredAccounts, describeLack: (auth?: ToolAuth) => string): Tool {
  return {
    ...tool,
    async execute(args, context = {}) {
      const { auth } = context;
      const key = await (auth &&
        accounts.headerOf(callerOf(auth)).catch((cause: unknown) => {
          throw new ToolError("The user's key could not be read from the store.", { effect: "none", cause });
        }));
      if (key === undefined) throw new ToolError(describeLack(auth), { effect: "none" });
      return ownKey.run(key, () => executeMasked(tool, args, context, keyMaskOf(key)));
    },
  };
}
