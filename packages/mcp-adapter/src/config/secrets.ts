import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { serverEnvironment } from "../transports/environment.ts";
import type { McpServerConfig } from "./server-config.ts";

/** Servers repeat their settings, in errors and in results. */
export function rememberSecretsOf(config: McpServerConfig): void {
  if ("url" in config) {
    const { url, headers, oauth: { clientSecret, privateKey } = {} } = config;
    rememberSecrets({ address: url, clientSecret, privateKey, ...headers });
    return;
  }
  const { command, args = [], env } = config;
  const flagBefore = (index: number): string => /^--?([\w-]+)$/.exec(args[index - 1] ?? "")?.[1] ?? "argument";
  rememberSecrets(args.map((arg, index) => [flagBefore(index), arg] as const));
  rememberSecrets({ command, ...serverEnvironment(env) });
}
