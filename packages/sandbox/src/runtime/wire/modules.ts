// What a script can import. The members are listed, so that a script which wants another is refused before it runs.

const words = (text: string): string[] => text.split(/\s+/);

/** The bundles that an isolate loads on first use. */
export type LibraryName = "papaparse" | "yaml" | "fflate" | "node" | "dom";

/** The global under which a library's bundle leaves its exports. */
export const LOADED: unique symbol = Symbol.for("toolshape.library");

export const ZLIB_FUNCTIONS: string[] = words(`gzipSync gunzipSync deflateSync inflateSync deflateRawSync inflateRawSync
  unzipSync brotliCompressSync brotliDecompressSync`);

export interface Module {
  library: LibraryName;
  members: string[];
}

const MODULES: Record<string, Module> = {
  papaparse: {
    library: "papaparse",
    members: words("parse unparse BYTE_ORDER_MARK RECORD_SEP UNIT_SEP BAD_DELIMITERS"),
  },
  yaml: {
    library: "yaml",
    members: words(`parse stringify parseDocument parseAllDocuments visit Document Scalar Pair YAMLMap YAMLSeq Alias
      isAlias isCollection isDocument isMap isNode isPair isScalar isSeq LineCounter YAMLError YAMLParseError`),
  },
  // Its functions with callbacks need threads.
  fflate: {
    library: "fflate",
    members: words(`zipSync unzipSync gzipSync gunzipSync deflateSync inflateSync zlibSync unzlibSync compressSync
      decompressSync strToU8 strFromU8 Zip ZipDeflate ZipPassThrough Unzip UnzipInflate Gzip Gunzip Deflate Inflate`),
  },
  "node:crypto": {
    library: "node",
    members: words(`createHash createHmac hash getHashes randomUUID randomBytes randomInt getRandomValues
      timingSafeEqual subtle webcrypto`),
  },
  "node:zlib": { library: "node", members: [...ZLIB_FUNCTIONS, "constants"] },
  "node:buffer": { library: "node", members: words("Buffer atob btoa") },
};

/** Node's own modules may be named without `node:`. */
export function findModule(specifier: string): (Module & { name: string }) | undefined {
  const name = [specifier, `node:${specifier}`].find((each) => Object.hasOwn(MODULES, each));
  return name ? { name, ...(MODULES[name] as Module) } : undefined;
}

/** The import that a script lacks, if it uses a module's usual name as a global. */
export function importFor(name: string): string | undefined {
  const module = findModule(name === "Papa" ? "papaparse" : name.toLowerCase());
  return module && `import ${name} from "${module.name}";`;
}
