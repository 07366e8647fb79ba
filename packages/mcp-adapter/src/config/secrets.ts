import { isAbsolute } from "node:path";
import type { McpServerConfig, RemoteServerConfig, StdioServerConfig } from "./server-config.ts";

const SECRET_NAME = /key|token|secret|pass|auth|credential|header/i;
/** A long word with a digit in it, as generated keys are. */
const TOKEN_LIKE = /^(?=.*\d)[\w+=-]{16,}$/;
const URL_PASSWORD = /:\/\/[^/:@]*:([^/@]+)@/;
/** Shorter values, such as `1` and `true`, would blank out ordinary words. */
const MIN_LENGTH = 5;

/** Blanks out whatever in a configuration may be a secret, since servers echo their settings when they fail. */
export function redactSecrets(text: string, config: McpServerConfig): string {
  return ("command" in config ? stdioSecrets(config) : remoteSecrets(config))
    .flatMap((value) => [value, value.split(" ").at(-1) ?? "", URL_PASSWORD.exec(value)?.[1] ?? ""])
    .filter((secret) => secret.length >= MIN_LENGTH)
    .sort((a, b) => b.length - a.length)
    .reduce((redacted, secret) => redacted.replaceAll(secret, "***"), text);
}

function stdioSecrets({ env = {}, args = [] }: StdioServerConfig): string[] {
  const variables = Object.entries(env).filter(([name, value]) => SECRET_NAME.test(name) || !isAbsolute(value));
  const secretArgs = args.flatMap((arg, index) => {
    const [, name = args[index - 1]?.match(/^-[\w-]+$/)?.[0] ?? "", value = arg] = /^([\w-]+)=(.*)/s.exec(arg) ?? [];
    return SECRET_NAME.test(name) || TOKEN_LIKE.test(value) || URL_PASSWORD.test(value) ? [value] : [];
  });
  return [...variables.map(([, value]) => value), ...secretArgs];
}

function remoteSecrets({ url, headers = {} }: RemoteServerConfig): string[] {
  const { password, pathname, search, searchParams } = new URL(url);
  const pathTokens = pathname.split("/").filter((segment) => TOKEN_LIKE.test(segment));
  return [...Object.values(headers), password, search, ...searchParams.values(), ...pathTokens];
}
