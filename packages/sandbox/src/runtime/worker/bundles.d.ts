// What build/embed.ts puts into the worker's file. A path names a file, or a package.

/** It and all that it imports, as the text of one CommonJS module. */
declare module "bundle:*" {
  const source: string;
  export default source;
}

/** The same, packed. */
declare module "library:*" {
  const packed: string;
  export default packed;
}

/** The file itself, packed. */
declare module "bytes:*" {
  const packed: string;
  export default packed;
}

/** It and all that it imports, for an isolate of either engine to load. */
declare module "guest:*" {
  const bundle: import("./isolate.ts").GuestBundle;
  export default bundle;
}
