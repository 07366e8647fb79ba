/** A file and all that it imports, as the text of one CommonJS module. See tsup.config.ts. */
declare module "bundle:*" {
  const source: string;
  export default source;
}
