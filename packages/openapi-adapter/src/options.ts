import type { Diagnostic } from "@toolshape/schema-ast";
import type { OptionNames } from "@toolshape/schema-ast/internal";

export interface OpenApiToolsOptions {
  /** Where the API is. A query in it goes with every request. It defaults to the document's server. */
  baseUrl?: string;
  /** Where the document was fetched from. A relative server in it is relative to that. */
  documentUrl?: string;
  /** Sent with every request to the API's origin. A parameter of the same name is hidden from the model. */
  headers?: Record<string, string>;
  /** How tools are named: `pets_getById` (the default), or `showPetById`. */
  toolNames?: "path" | "operationId";
  /** What scripts write before each tool's name. */
  namespace?: string;
  /** `false` declares no result types, which makes the list of a large API much smaller. */
  outputSchemas?: boolean;
  /** Makes the requests, instead of the global `fetch`. */
  fetch?: typeof fetch;
  /** Given to `fetch` with every request. */
  requestInit?: RequestInit;
  /** Told of everything in the document that is passed over, with the reason. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

export const OPTIONS: OptionNames<OpenApiToolsOptions> = {
  baseUrl: true,
  documentUrl: true,
  headers: true,
  toolNames: true,
  namespace: true,
  outputSchemas: true,
  fetch: true,
  requestInit: true,
  onDiagnostic: true,
};
