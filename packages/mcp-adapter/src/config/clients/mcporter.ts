import { dirname } from "node:path";
import { isObject } from "@toolshape/schema-ast/internal";
import { requiredVariable } from "../variables.ts";
import { type Client, tableAt } from "./client.ts";
import { listedServers, translateCommon } from "./common.ts";

/** mcporter takes its keys in snake case too. */
export const MCPORTER_KEYS: string[] = [
  "baseUrl",
  "base_url",
  "server_url",
  "bearerToken",
  "bearer_token",
  "bearerTokenEnv",
  "bearer_token_env",
];

export const mcporter: Client = {
  name: "mcporter",
  servers: listedServers,

  translate(written, context) {
    if (written.openapi != null) return translateCommon(written, context);
    const camelCase = (key: string): string =>
      key.replace(/(?<=^[a-z]\w*)_([a-z])/g, (_, letter) => letter.toUpperCase());
    // `lifecycle`, `logging` and `tokenCacheDir` are about mcporter's own daemon and folders.
    const {
      baseUrl,
      executable,
      bearerToken,
      bearerTokenEnv,
      oauthClientSecretEnv,
      lifecycle,
      logging,
      tokenCacheDir,
      ...entry
    } = Object.fromEntries(Object.entries(written).map(([key, value]) => [camelCase(key), value]));
    const [command, ...args] = [entry.command ?? executable].flat();
    const variable = (name: unknown, key: string): string => requiredVariable(String(name), key, context.env);

    const translated = translateCommon(
      {
        ...entry,
        url: baseUrl ?? entry.url,
        command,
        args: args.length > 0 ? args : entry.args,
        env: withBraces(entry.env),
        headers: withBraces(
          bearerToken == null ? entry.headers : { ...tableAt(entry.headers), Authorization: `Bearer ${bearerToken}` },
        ),
      },
      context,
      { project: dirname(context.path) },
    );
    if (oauthClientSecretEnv != null)
      translated.oauthClientSecret = variable(oauthClientSecretEnv, "oauthClientSecretEnv");
    if (bearerTokenEnv == null) return translated;
    // Some versions send the variable as it is, so people have put the scheme into it.
    const token = variable(bearerTokenEnv, "bearerTokenEnv").replace(/^Bearer /i, "");
    return { ...translated, headers: { ...tableAt(translated.headers), Authorization: `Bearer ${token}` } };
  },
};

/** A value that is `$env:NAME` stands for that variable. */
function withBraces(table: unknown): unknown {
  if (!isObject(table)) return table;
  const braced = (value: unknown): unknown =>
    typeof value === "string" ? value.replace(/^\$(env:\w+)$/, "$${$1}") : value;
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, braced(value)]));
}
