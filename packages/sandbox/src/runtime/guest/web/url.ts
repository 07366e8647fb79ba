// Node's own parser does the work, in the worker.
import { URL_PARTS, type UrlPart, type UrlParts } from "../../wire/url-parts.ts";
import { request } from "../bridge.ts";
import { bindToUrl, URLSearchParams } from "./url-search-params.ts";

export class URL {
  #parts: UrlParts;
  #query: { params: URLSearchParams; reload(search: string): void } | undefined;

  static {
    for (const part of URL_PARTS) {
      Object.defineProperty(URL.prototype, part, {
        get(this: URL): string {
          return this.#parts[part];
        },
        set(this: URL, value: unknown): void {
          this.#set(part, value);
          this.#query?.reload(this.#parts.search);
        },
      });
    }
  }

  static parse(url: unknown, base?: unknown): URL | null {
    try {
      return new URL(url, base);
    } catch {
      return null;
    }
  }

  static canParse(url: unknown, base?: unknown): boolean {
    return URL.parse(url, base) !== null;
  }

  constructor(url: unknown, base?: unknown) {
    this.#parts = request("parseUrl", String(url), base === undefined ? null : String(base));
  }

  get searchParams(): URLSearchParams {
    if (!this.#query) {
      const params = new URLSearchParams(this.#parts.search);
      this.#query = { params, reload: params[bindToUrl]((search) => this.#set("search", search)) };
    }
    return this.#query.params;
  }

  toString(): string {
    return this.#parts.href;
  }

  toJSON(): string {
    return this.#parts.href;
  }

  #set(part: UrlPart, value: unknown): void {
    this.#parts = request("changeUrl", this.#parts.href, part, String(value));
  }
}
