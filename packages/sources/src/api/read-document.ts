import { realpath } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { OpenApiConfig } from "@toolshape/mcp-adapter";
import type { Diagnostic } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { parseData } from "../files/parse-data.ts";
import { readText, type TextFile } from "../files/read-text.ts";
import { DocumentSite } from "./document-site.ts";

/** A `$ref` whose value does not start with `#`. Most documents have none, and need no bundler. */
const OUTSIDE_REFERENCE = /\$ref["']?\s*:\s*(?!\s|["']#|\{)/;

export interface ReadOptions {
  signal?: AbortSignal;
  /** Told of each file on disk before it is read. */
  onFile?(path: string): void;
  onDiagnostic(diagnostic: Diagnostic): void;
}

/** A document's first file, and how to read those that it refers to. */
interface Origin {
  file: TextFile;
  location: URL;
  /** @throws for a file that the document may not refer to. */
  read(url: URL): Promise<TextFile>;
  documentUrl?: string;
}

/** The parsed document in a file or at a URL, with all other files that it refers to bundled into it. */
export async function readDocument(
  config: OpenApiConfig,
  { signal, onFile, onDiagnostic }: ReadOptions,
): Promise<{ name: string; document: unknown; documentUrl?: string }> {
  const isUrl = /^https?:\/\//i.test(config.openapi);
  const { file, location, read, documentUrl } = await (isUrl
    ? fromUrl(config, signal)
    : fromFile(config.openapi, onFile));
  const document = await parseData(file);
  if (config.openapi !== "-" && isObject(document) && OUTSIDE_REFERENCE.test(file.text)) {
    const { bundle } = await import("./bundle.ts");
    await bundle(document, location, async (url) => parseData(await read(url)), onDiagnostic);
    signal?.throwIfAborted();
  }
  return { name: file.name, document, documentUrl };
}

async function fromUrl(config: OpenApiConfig, signal: AbortSignal | undefined): Promise<Origin> {
  const site = new DocumentSite(config, signal);
  const { file, url } = await site.fetchFirst();
  return {
    file,
    location: url,
    async read(other) {
      if (other.origin !== url.origin) throw new Error(`${other} is not at the document's origin.`);
      return site.fetchOther(other);
    },
    // A redirect to another site does not move the API there, and its credentials with it.
    documentUrl: url.hostname === site.url.hostname && url.port === site.url.port ? url.href : site.url.href,
  };
}

async function fromFile(path: string, onFile: ReadOptions["onFile"]): Promise<Origin> {
  onFile?.(path);
  const file = await readText(path);
  // Standard input and a shell's `<(…)` have no real path.
  const place = await realpath(path).catch(() => resolve(path));
  return {
    file,
    location: pathToFileURL(place),
    async read(url) {
      if (url.protocol !== "file:" || url.host) throw new Error(`${url} is not in the document's folder.`);
      const written = fileURLToPath(url);
      // A link may lead out of the folder too. A file that is missing is readText's to report.
      const real = await realpath(written).catch(() => written);
      const way = relative(dirname(place), real);
      if (way.split(sep)[0] === ".." || isAbsolute(way)) throw new Error(`${written} is not in the document's folder.`);
      onFile?.(written);
      return readText(real);
    },
  };
}
