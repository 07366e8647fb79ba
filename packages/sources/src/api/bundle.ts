import { posix } from "node:path";
import { unescape as unescapeUri } from "node:querystring";
import { $RefParser, JSONParserErrorGroup } from "@apidevtools/json-schema-ref-parser";
import type { Diagnostic } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";

const MAX_FILES = 10_000;
/** The bundler asks for all files at once, which is more than a process may have open. */
const PARALLEL_READS = 8;

/**
 * Moves all that a document refers to into it. A reference that cannot be followed stays as it is, so that only the
 * operations that need it suffer.
 */
export async function bundle(
  document: Record<string, unknown>,
  location: URL,
  read: (url: URL) => Promise<unknown>,
  onDiagnostic: (diagnostic: Diagnostic) => void,
): Promise<void> {
  // The bundler puts each file where its shallowest reference stands, and a type is named after that place.
  // So each file gets a reference here, under its own name.
  const places: Record<string, unknown> = {};
  const lanes: Promise<unknown>[] = [];
  const references: { $ref?: unknown }[] = [];
  let count = 0;

  async function readFile({ url }: { url: string }): Promise<unknown> {
    if (count === MAX_FILES)
      onDiagnostic(unreadable(`The document has more than ${MAX_FILES} files. The rest are not read.`));
    const index = count++;
    if (index >= MAX_FILES) throw new Error("Too many files.");
    const address = new URL(url.replace(/^local:/, "file:"));
    const reading = Promise.resolve(lanes[index % PARALLEL_READS]).then(() => read(address));
    lanes[index % PARALLEL_READS] = reading.catch((error) => onDiagnostic(unreadable(messageOf(error))));
    const value = await reading;
    let name = posix.parse(unescapeUri(address.pathname)).name.replace(/[^\w.-]/g, "_");
    while (name in places) name += "_";
    places[name] = { $ref: url };
    return value;
  }

  document["x-files"] = places;
  try {
    // It takes a file URL for a path, and would encode its "%20" again.
    await new $RefParser().bundle(location.href.replace(/^file:/, "local:"), document, {
      continueOnError: true,
      resolve: { file: false, http: false, confined: { order: 1, canRead: true, read: readFile } },
      parse: { json: false, yaml: false, text: false, binary: false, parsed: PARSED },
      bundle: { onBundle: (_written: string, reference: object) => references.push(reference) },
    });
  } catch (error) {
    // A file's fault has been reported. The adapter reports each reference that leads nowhere.
    if (!(error instanceof JSONParserErrorGroup)) throw error;
  }
  // The bundler leaves a reference from another file back to the first with that file's name in it.
  const ownName = unescapeUri(posix.basename(location.pathname));
  for (const reference of references) {
    const [, file = "", pointer] = /^([^#]+)(#.*)$/.exec(String(reference.$ref)) ?? [];
    if (pointer && unescapeUri(posix.basename(file)) === ownName) reference.$ref = pointer;
  }
}

/** `read` has parsed the file already. */
const PARSED = { order: 1, canParse: true, allowEmpty: true, parse: ({ data }: { data: unknown }) => data };

function unreadable(message: string): Diagnostic {
  return { severity: "warning", code: "unreadable_file", path: "", message };
}
