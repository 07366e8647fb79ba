import { isLoopback } from "@toolshape/schema-ast/internal";

/** Why a request is refused that has reached the console under a foreign name, as in DNS rebinding. */
export function hostFault(request: Request, hosts: readonly string[]): string | undefined {
  const hostname = URL.parse(`http://${hostOf(request)}`)?.hostname ?? "";
  if (isLoopback(hostname) || hosts.includes(hostname)) return undefined;
  return `The console is not served under the name "${hostname}".`;
}

/** Why a request is refused that another page has made, even one on another port of this host. */
export function originFault(request: Request, hosts: readonly string[]): string | undefined {
  const site = request.headers.get("sec-fetch-site") ?? "same-origin";
  const origin = request.headers.get("origin");
  const { host, hostname = "" } = URL.parse(origin ?? "") ?? {};
  // A proxy may have rewritten Host. The browser then still vouches for the origin.
  const isProxied = request.headers.has("sec-fetch-site") && hosts.includes(hostname);
  const isOwn = site === "same-origin" && (origin === null || host === hostOf(request) || isProxied);
  return isOwn ? undefined : "Only the console's own page may send this request.";
}

function hostOf({ headers, url }: Request): string {
  return headers.get("host") ?? new URL(url).host;
}
