import type { OpenApiConfig } from "@toolshape/mcp-adapter";
import { Credentials, exchange, readBytes } from "@toolshape/openapi-adapter/http";
import { messageOf } from "@toolshape/schema-ast/internal";
import { decodeText, type TextFile } from "../files/read-text.ts";

const MAX_MEBIBYTES = 128;
const TIMEOUT_MS = 60_000;
const ACCEPT = "application/json, application/yaml, */*;q=0.5";

/** Where a document is published. The configured headers are the API's, and a document is often somewhere else. */
export class DocumentSite {
  readonly url: URL;
  private readonly credentials: Credentials;
  private readonly signal: AbortSignal | undefined;
  private readonly mayAskForHeaders: boolean;
  private sendsHeaders: boolean;

  /** @throws if the address is no URL that fetch takes. */
  constructor({ openapi, baseUrl, headers }: OpenApiConfig, signal: AbortSignal | undefined) {
    const url = URL.parse(openapi);
    if (!url || url.username || url.password) {
      throw new Error("The document's address is no URL, or has a user or password. Give those in a header.");
    }
    this.url = url;
    this.credentials = new Credentials(headers, url.search);
    this.signal = signal;
    this.sendsHeaders = baseUrl !== undefined && URL.parse(baseUrl)?.origin === url.origin;
    // Without a base URL, the document decides where the headers go in any case.
    this.mayAskForHeaders = baseUrl === undefined && [...this.credentials.headers].length > 0;
  }

  /** The document itself, and where its redirects ended. */
  async fetchFirst(): Promise<{ file: TextFile; url: URL }> {
    let answer = await this.request(this.url, "follow");
    if (this.mayAskForHeaders && [401, 403].includes(answer.response.status)) {
      await answer.response.body?.cancel();
      this.sendsHeaders = true;
      answer = await this.request(this.url, "follow");
    }
    const file = await textOf(nameOf(this.url), answer.response);
    if (!/^\s*</.test(file.text)) return { file, url: answer.url };
    throw new Error(`${file.name} is a web page. Give the address of the JSON or YAML document that it shows.`);
  }

  /** A file that it refers to. A redirect could leave the origin, and is not followed. */
  async fetchOther(url: URL): Promise<TextFile> {
    return textOf(nameOf(url), (await this.request(url, "manual")).response);
  }

  private request(url: URL, redirect: "follow" | "manual"): ReturnType<typeof exchange> {
    const { credentials } = this;
    const headers = new Headers(this.sendsHeaders && url.origin === this.url.origin ? credentials.headers : {});
    headers.set("accept", ACCEPT);
    const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(this.signal ? [this.signal] : [])]);
    return exchange(
      `Reading ${nameOf(url)}`,
      { url, init: { method: "GET", headers, signal, redirect } },
      { credentials },
    );
  }
}

/** The query may hold a key. */
function nameOf({ origin, pathname }: URL): string {
  return origin + pathname;
}

async function textOf(name: string, response: Response): Promise<TextFile> {
  const bytes = await readBytes(response, MAX_MEBIBYTES).catch((error) => {
    throw new Error(`Cannot read ${name}: ${messageOf(error)}`, { cause: error });
  });
  if (!response.ok) throw new Error(`Cannot read ${name}: the server answered HTTP ${response.status}.`);
  return decodeText(name, bytes);
}
