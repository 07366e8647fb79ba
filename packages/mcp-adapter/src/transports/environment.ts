import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";

/** Without these, `npx` and `uvx` cannot download a server from behind a proxy, nor can the server reach its API. */
const NETWORK_VARIABLE =
  /^((HTTPS?|ALL|NO)_PROXY|NODE_USE_(ENV_PROXY|SYSTEM_CA)|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|UV_NATIVE_TLS)$/i;
/** What guards a gateway, where its sign-ins are kept, and their key. A server's tool could return them to the model. */
const OWN_SECRET = /^TOOLSHAPE_(TOKEN|STORE|STORE_KEY)$/i;

/** A stdio server's variables: a few of the host's, and its entry's own. */
export function serverEnvironment(own: Record<string, string> = {}): Record<string, string> {
  // Programs differ in which letter case they read first, so an entry's own value replaces the host's in both.
  const ownNames = Object.keys(own).map((name) => name.toUpperCase());
  const network = Object.entries(process.env).filter(
    ([name]) => NETWORK_VARIABLE.test(name) && !ownNames.includes(name.toUpperCase()),
  );
  const all = Object.entries({ ...getDefaultEnvironment(), ...Object.fromEntries(network), ...own });
  return Object.fromEntries(all.filter(([name]) => !OWN_SECRET.test(name))) as Record<string, string>;
}
