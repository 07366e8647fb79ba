export type { Tool } from "@toolshape/schema-ast";
