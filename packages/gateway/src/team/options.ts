import type { Claims } from "@toolshape/policy";
import { isLoopback } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";

export interface SignInOptions {
  /** Your OpenID provider, as its tokens name it in `iss`. */
  issuer: string;
  /** Where users reach the gateway, such as https://tools.example.com. */
  publicUrl: string;
  /** What a token's `aud` must hold. By default, the gateway's /mcp address. */
  audience?: string;
  /** What clients and the console ask the issuer for. */
  scopes?: string[];
  /** The console's client at the issuer. Without it, the console registers itself. */
  clientId?: string;
  clientSecret?: string;
  /** Those with these claims may read everyone's runs. A function is asked each time. */
  auditors?: Claims | (() => Claims | undefined);
  /** It must be encrypted, since it also holds sessions, personal keys and the users' accounts. */
  store: Store;
}

/** The gateway's own addresses, as its users reach it. */
export interface Site {
  origin: string;
  mcp: string;
  metadata: string;
  console: string;
}

export const METADATA_PATH = "/.well-known/oauth-protected-resource";

export function siteAt(publicUrl: string): Site {
  const { origin, href } = secureUrl("public URL", publicUrl);
  if (![`${origin}/`, `${origin}/mcp`].includes(href)) {
    throw new TypeError(`The gateway needs a host name of its own. Give the public URL as ${origin}, without a path.`);
  }
  return { origin, mcp: `${origin}/mcp`, metadata: `${origin}${METADATA_PATH}/mcp`, console: `${origin}/console/` };
}

/** Tokens travel to these addresses. */
export function secureUrl(what: string, text: string): URL {
  const url = URL.parse(text);
  if (url && (url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url.hostname)))) return url;
  throw new TypeError(
    `The ${what} must be an https:// address, or an http:// one on loopback, but is ${JSON.stringify(text)}.`,
  );
}
