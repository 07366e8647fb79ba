import { rememberSecrets } from "@toolshape/schema-ast/internal";

/** The headers and the query that the user configured. Any of them may be a key. */
export class Credentials {
  readonly headers: Headers = new Headers();
  readonly query: URLSearchParams;
  private readonly secrets: string[];

  /** @throws if HTTP does not allow one of the headers. */
  constructor(headers: Record<string, string | undefined> = {}, search = "") {
    for (const [name, value] of Object.entries(headers)) {
      try {
        if (value !== undefined) this.headers.set(name, value);
      } catch {
        // The error of Headers repeats the value.
        throw new TypeError(`The header ${JSON.stringify(name)} has a name or value that HTTP does not allow.`);
      }
    }
    this.query = new URLSearchParams(search);
    this.secrets = rememberSecrets([...this.headers, ...this.query]);
    // As a part of an address, a pair is masked in errors whatever its name.
    rememberSecrets({ address: search });
  }

  /** Adds the configured query to an address at the API's origin, and removes it from any other. */
  retarget(target: URL, isOwnOrigin: boolean): URL {
    const url = new URL(target);
    // The other pairs keep their spelling, which a signature may depend on.
    const pairs = url.search.slice(1).split("&").filter(Boolean);
    const isConfigured = (pair: string): boolean =>
      [...new URLSearchParams(pair)].some(
        ([name, value]) =>
          this.query.has(name, value) || this.secrets.some((secret) => pair.includes(secret) || value.includes(secret)),
      );
    const missing = new URLSearchParams([...this.query].filter(([name]) => !url.searchParams.has(name)));
    const kept = isOwnOrigin ? [...pairs, String(missing)] : pairs.filter((pair) => !isConfigured(pair));
    url.search = kept.filter(Boolean).join("&");
    return url;
  }
}
