import type { Tool } from "@toolshape/schema-ast";
import { appendPointer, assertKnownOptions, messageOf } from "@toolshape/schema-ast/internal";
import { OpenApiDocument, type Warn } from "./document/document.ts";
import {
  type Operation,
  operationsAt,
  readOperation,
  rowsTypeOf,
  type WrittenOperation,
} from "./document/operation.ts";
import type { Parameter } from "./document/parameters.ts";
import { mainServer, serverOf } from "./document/servers.ts";
import { Credentials } from "./http/credentials.ts";
import { labelOf, pointerOf, skippedOperation } from "./http/endpoint.ts";
import type { HttpRequest } from "./http/exchange.ts";
import { httpTool } from "./http/http-tool.ts";
import { leftOutNote } from "./http/notes.ts";
import { send } from "./http/send.ts";
import { distinctName, nameFromPath } from "./names.ts";
import { OPTIONS, type OpenApiToolsOptions } from "./options.ts";
import { contentTypeParameter } from "./request/body.ts";
import { withBytesAsFiles } from "./request/files.ts";
import { buildRequest, type RequestPlan } from "./request/request.ts";
import { bodySchemaOf } from "./schemas/body-schema.ts";
import type { Schema } from "./schemas/schema.ts";
import { SchemaTranslator } from "./schemas/schema-translator.ts";
import { outputOf, parametersOf } from "./schemas/tool-schemas.ts";

/**
 * A tool for each operation of a parsed Swagger 2 or OpenAPI 3 document. A faulty operation is reported and left out.
 * @throws if the document is neither, the base URL is no HTTP URL, or HTTP does not allow a header.
 */
export function getOpenApiTools(document: unknown, options: OpenApiToolsOptions = {}): Tool[] {
  assertKnownOptions("getOpenApiTools", options, OPTIONS);
  return new ToolBuilder(new OpenApiDocument(document), options).build();
}

class ToolBuilder {
  private readonly document: OpenApiDocument;
  private readonly options: OpenApiToolsOptions;
  private readonly server: URL | undefined;
  private readonly credentials: Credentials;
  private readonly requests: SchemaTranslator;
  private readonly responses: SchemaTranslator;
  private readonly tools = new Map<string, Tool>();
  /** The only origin that gets the credentials: the main server's, or without one the first operation's. */
  private home: string | undefined;
  /** A pointer to what is being read. A shared schema's fault is reported once, at the first operation that meets it. */
  private place = "";
  private readonly schemaFaults = new Set<string>();

  private readonly warn: Warn = (code, message) => {
    this.options.onDiagnostic?.({ severity: "warning", code, path: this.place, message });
  };

  constructor(document: OpenApiDocument, options: OpenApiToolsOptions) {
    this.document = document;
    this.options = options;
    this.server = mainServer(document.root, options);
    this.home = this.server?.origin;
    this.credentials = new Credentials(options.headers, options.baseUrl && this.server?.search);
    const warnOnce: Warn = (code, message) => {
      if (!this.schemaFaults.has(message)) this.warn(code, message);
      this.schemaFaults.add(message);
    };
    this.requests = new SchemaTranslator(document, "request", warnOnce);
    this.responses = new SchemaTranslator(document, "response", warnOnce);
  }

  build(): Tool[] {
    const { document } = this;
    const paths = this.attempt("/paths", "The paths are left out.", () => document.follow(document.root.paths));
    for (const [path, item] of Object.entries(paths ?? {})) {
      if (path.startsWith("x-")) continue;
      const read = (): WrittenOperation[] => operationsAt(document, path, item, this.warn);
      for (const written of this.attempt(appendPointer("/paths", path), `${path} is left out.`, read) ?? []) {
        this.place = pointerOf(written);
        try {
          this.add(readOperation(document, written, this.warn));
        } catch (error) {
          this.options.onDiagnostic?.(skippedOperation(written, messageOf(error)));
        }
      }
    }
    return [...this.tools.values()];
  }

  private add(operation: Operation): void {
    const { toolNames, namespace, fetch, requestInit, onDiagnostic } = this.options;
    const { credentials, place: path } = this;
    const label = labelOf(operation);
    const body = operation.body && bodySchemaOf(operation.body, this.requests);
    const plan = this.planOf(operation, body?.holdsFiles ?? new Map());
    const takesFiles = operation.body?.format === "file" || [...plan.holdsFiles.values()].includes(true);
    const wanted = (toolNames === "operationId" && operation.id) || nameFromPath(operation);
    const name = distinctName(wanted, label, (candidate) => this.tools.has(candidate));
    const tool = httpTool({
      method: operation.method,
      path: operation.path,
      operationId: operation.id,
      name,
      description: operation.description || label,
      parameters: parametersOf(plan, body?.schema, this.requests),
      outputSchema: this.outputOf(operation),
      onUnchecked: (diagnostic) => onDiagnostic?.({ ...diagnostic, path }),
      toCheckable: takesFiles ? withBytesAsFiles : undefined,
      call: (args, context) => {
        const build = (): HttpRequest => {
          const { leftOut, ...request } = buildRequest(plan, args, requestInit);
          if (leftOut.length > 0) context?.attach?.({ content: [{ type: "text", text: leftOutNote(leftOut) }] });
          return request;
        };
        return send(label, build, { credentials, fetch }, context?.signal, rowsTypeOf(operation));
      },
    });
    this.tools.set(name, namespace ? { ...tool, namespace } : tool);
  }

  private planOf(operation: Operation, holdsFiles: Map<string, boolean>): RequestPlan {
    const { headers, query } = this.credentials;
    let server = serverOf(operation.servers, this.server, this.options);
    this.home ??= server?.origin;
    const isHome = server?.origin === this.home;
    if (server && isHome) server = this.credentials.retarget(server, true);
    if (server && !isHome && [...headers].length > 0) {
      const message = `${labelOf(operation)} goes to ${server.origin}, so it is sent without the configured headers.`;
      this.warn("headers_withheld", `${message} To send them, load the document again with that base URL.`);
    }
    // What is configured, such as a key, is not the model's to give or to replace.
    const fixedHeaders = [...headers.keys()];
    const isFixed = ({ in: place, name }: Parameter): boolean =>
      place === "header" ? fixedHeaders.includes(name.toLowerCase()) : place === "query" && query.has(name);
    const parameters = [
      ...operation.parameters.filter((each) => !isFixed(each)),
      ...contentTypeParameter(operation.body),
    ];
    return { ...operation, parameters, server, headers: isHome ? headers : undefined, holdsFiles };
  }

  private outputOf(operation: Operation): Schema | undefined {
    try {
      return this.options.outputSchemas === false ? undefined : outputOf(operation, this.responses);
    } catch (error) {
      this.warn("output_schema_dropped", `${labelOf(operation)} has no output schema. ${messageOf(error)}`);
      return undefined;
    }
  }

  private attempt<Value>(place: string, consequence: string, read: () => Value): Value | undefined {
    this.place = place;
    try {
      return read();
    } catch (error) {
      this.warn("operation_skipped", `${consequence} ${messageOf(error)}`);
      return undefined;
    }
  }
}
