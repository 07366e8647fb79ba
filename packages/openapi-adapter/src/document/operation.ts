// Reads an operation of Swagger 2 or OpenAPI 3 into one form. Its schemas stay as they are written.
import { type Endpoint, isSuccessStatus } from "../http/endpoint.ts";
import { isRowsType } from "../http/media-types.ts";
import { type Body, type Offer, readBody, readResponse, swaggerBody } from "./content.ts";
import { type Entry, listOf, type OpenApiDocument, textOf, type Warn } from "./document.ts";
import { declaredParameters, type Parameter, readParameters } from "./parameters.ts";

const METHODS = ["get", "head", "post", "put", "patch", "delete", "query", "options", "trace"];
const OTHER_PATH_FIELDS = /^(summary|description|servers|parameters|additionalOperations|x-.*)$/;

export interface Operation extends Endpoint {
  id: string | undefined;
  description: string;
  /** The operation's `servers`, or else its path's, as written. */
  servers: unknown;
  parameters: Parameter[];
  body: Body | undefined;
  /** For each status of success, the forms that its answer may have. The first is asked for. */
  responses: Offer[][];
}

/** The media type of rows that an operation always answers in, if it does. */
export function rowsTypeOf({ responses }: Operation): string | undefined {
  const offers = responses.flat();
  return offers.every(({ mediaType }) => isRowsType(mediaType)) ? offers[0]?.mediaType : undefined;
}

/** An operation as it is written, and the path item that it stands in. */
export interface WrittenOperation extends Endpoint {
  operation: unknown;
  pathItem: Entry;
}

/** @throws if the path item cannot be read. */
export function operationsAt(document: OpenApiDocument, path: string, item: unknown, warn: Warn): WrittenOperation[] {
  const pathItem = document.follow(item);
  const fields = Object.entries(pathItem).filter(([key]) => !OTHER_PATH_FIELDS.test(key));
  const standard = fields.filter(([key]) => {
    const isMethod = METHODS.includes(key.toLowerCase());
    if (!isMethod) warn("operation_skipped", `"${key}" of ${path} is left out. It is no method or field of a path.`);
    return isMethod;
  });
  const all = [...standard, ...Object.entries(document.follow(pathItem.additionalOperations))];
  return all.map(([method, operation]) => ({ method: method.toLowerCase(), path, operation, pathItem }));
}

/** @throws with the reason why the operation cannot be a tool. */
export function readOperation(document: OpenApiDocument, written: WrittenOperation, warn: Warn): Operation {
  const { method, path, pathItem } = written;
  if (/^(options|trace|connect)$/.test(method)) throw new Error("Its method serves browsers and proxies only.");
  const operation = document.follow(written.operation);
  const entries = declaredParameters(document, [pathItem.parameters, operation.parameters], warn);

  const consumes = listOf(operation.consumes ?? document.root.consumes).map(String);
  let body = operation.requestBody ? document.follow(operation.requestBody) : swaggerBody(entries, consumes);
  if (body && (method === "get" || method === "head")) {
    if (body.required) throw new Error(`It requires a body, which ${method.toUpperCase()} cannot carry.`);
    warn("parameter_skipped", `The body is left out, since ${method.toUpperCase()} cannot carry one.`);
    body = undefined;
  }

  const produces = listOf(operation.produces ?? document.root.produces).map(String);
  const responses = Object.entries(document.follow(operation.responses)).filter(([status]) => isSuccessStatus(status));
  return {
    method,
    path,
    id: textOf(operation.operationId),
    description: describe(document, operation) || describe(document, pathItem),
    servers: operation.servers ?? pathItem.servers,
    parameters: readParameters(document, path, entries),
    body: body && readBody(document, body),
    responses: responses.map(([status, response]) =>
      method === "head" || status === "204" ? [] : readResponse(document, document.follow(response), produces),
    ),
  };
}

function describe(document: OpenApiDocument, entry: Entry): string {
  const [summary = "", description = ""] = [document.prose(entry.summary), document.prose(entry.description)];
  const paragraphs = description.startsWith(summary.replace(/\.$/, "")) ? [description] : [summary, description];
  return [...paragraphs, entry.deprecated === true && "Deprecated."].filter(Boolean).join("\n\n");
}
