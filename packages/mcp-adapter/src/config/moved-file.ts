// `toolshape init` moves a client's entries into a file of their own, which says where they came from.
import * as z from "zod";
import { at } from "./clients/client.ts";

const VERSION = 1;

const origin = z.object({
  version: z.literal(VERSION),
  /** The client's file. The entries are read as if they still stood there, under all that it and the client forbid. */
  movedFrom: z.string(),
  /** Programs get all variables of the gateway, as they got those of the client. */
  inheritEnv: z.boolean().default(false),
});

export type Origin = z.infer<typeof origin>;

/** What stands beside the entries of a moved file. */
export function headerOf(fields: Omit<Origin, "version">): { toolshape: Origin } {
  return { toolshape: { version: VERSION, ...fields } };
}

/** It gives nothing for any other file. */
export function originOf(document: unknown, source: string): Origin | undefined {
  if (at(document, "toolshape", "movedFrom") === undefined) return undefined;
  const { data } = origin.safeParse(at(document, "toolshape"));
  if (data) return data;
  const isNewer = Number(at(document, "toolshape", "version")) > VERSION;
  throw new Error(`${source} ${isNewer ? "was written by a newer toolshape" : 'has a damaged "toolshape" section'}.`);
}
