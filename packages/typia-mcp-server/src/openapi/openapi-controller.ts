import { appendPointer, type Tool, type ToolContext } from "@toolshape/schema-ast";
import type { OpenApiController } from "../controllers/controller.ts";
import { checkArguments, declaredValidator } from "../controllers/typia-checks.ts";
import { messageOf } from "../errors.ts";
import { send } from "../http/exchange.ts";
import { annotationsOf, labelOf, pointerOf, skippedOperation } from "../http/operation.ts";
import { legalName } from "../names.ts";
import type { ReportingOptions } from "../options.ts";
import { type Entry, entryOf, isHttpUrl, OpenApiDocument, textOf } from "./document.ts";
import { nameFromPath } from "./names.ts";
import { type Operation, readOperation } from "./operation.ts";
import { buildRequest, connectionHeaders, type OpenApiConnection } from "./request.ts";
import { conformingBody } from "./response.ts";
import type { Schema } from "./schema.ts";
import { SchemaTranslator } from "./schema-translator.ts";
import { outputOf, parametersOf } from "./tool-schemas.ts";

const METHODS = ["get", "head", "post", "put", "patch", "delete", "query", "options", "trace"];

export interface OpenApiOptions extends ReportingOptions {
  /** The controller's name. It defaults to the document's title. */
  name?: string;
  /** Whence tools take their names: `pets_getById`, as from HttpLlm (the default), or `showPetById`. */
  toolNames?: "path" | "operationId";
  /** `false` declares no output schemas and passes answers on unchecked, for an API that strays from its document. */
  outputSchemas?: boolean;
}

/**
 * A controller with a tool for each operation of a Swagger 2 or OpenAPI 3 document.
 * @throws if the document is neither, or the host is no HTTP URL. A faulty operation is reported and left out.
 */
export function openApiController(
  document: unknown,
  connection: OpenApiConnection = {},
  options: OpenApiOptions = {},
): OpenApiController {
  if (connection.host !== undefined && !isHttpUrl(connection.host)) {
    throw new TypeError("The host must be a URL that starts with http:// or https://, without a user or password.");
  }
  const source = new OpenApiDocument(document);
  const { title, version } = entryOf(source.root.info);
  return {
    protocol: "openapi",
    name: options.name ?? textOf(title) ?? "openapi",
    version: typeof version === "number" ? String(version) : textOf(version),
    tools: new ToolBuilder(source, connection, options).build(),
  };
}

class ToolBuilder {
  private readonly document: OpenApiDocument;
  private readonly connection: OpenApiConnection;
  private readonly options: OpenApiOptions;
  /** A header that the connection sets, such as a key, is not the model's to give or to replace. */
  private readonly fixedHeaders: Set<string>;
  private readonly requests: SchemaTranslator;
  private readonly responses: SchemaTranslator;
  private readonly tools = new Map<string, Tool>();
  private readonly dangling = new Set<string>();

  constructor(document: OpenApiDocument, connection: OpenApiConnection, options: OpenApiOptions) {
    this.document = document;
    this.connection = connection;
    this.options = options;
    this.fixedHeaders = new Set(connectionHeaders(connection).keys());
    this.requests = new SchemaTranslator(document, "request", (reference) => this.dangling.add(reference));
    this.responses = new SchemaTranslator(document, "response", (reference) => this.dangling.add(reference));
  }

  build(): Tool[] {
    for (const [path, item] of Object.entries(entryOf(this.document.root.paths))) {
      if (!path.startsWith("x-")) this.addPath(path, item);
    }
    for (const reference of this.dangling) {
      this.warn("unresolved_ref", "", `The schema "${reference}" is not in this document, so it admits any value.`);
    }
    return [...this.tools.values()];
  }

  private addPath(path: string, written: unknown): void {
    let item: Entry;
    try {
      item = this.document.follow(written);
    } catch (error) {
      this.warn("operation_skipped", appendPointer("/paths", path), `${path} is left out. ${messageOf(error)}`);
      return;
    }
    for (const method of Object.keys(item).filter((key) => METHODS.includes(key))) {
      try {
        this.addOperation(readOperation(this.document, { method, path }, item));
      } catch (error) {
        this.options.onDiagnostic?.(skippedOperation({ method, path }, messageOf(error)));
      }
    }
    for (const method of Object.keys(entryOf(item.additionalOperations))) {
      this.options.onDiagnostic?.(skippedOperation({ method, path }, "Its method is not a standard one."));
    }
  }

  private addOperation(declared: Operation): void {
    const open = declared.parameters.filter(
      (each) => each.in !== "header" || !this.fixedHeaders.has(each.name.toLowerCase()),
    );
    const operation = { ...declared, parameters: open };

    const label = labelOf(operation);
    const wanted = (this.options.toolNames === "operationId" && operation.id) || nameFromPath(operation);
    const name = legalName(wanted, label, (candidate) => this.tools.has(candidate));
    const parameters = parametersOf(operation, this.requests);
    const output = this.outputOf(operation);
    const { connection } = this;
    this.tools.set(name, {
      name,
      description: operation.description || label,
      parameters,
      ...(output && { outputSchema: output }),
      annotations: annotationsOf(operation.method),
      validate: (args) => checkArguments(args, parameters, declaredValidator(parameters)),
      async execute(args: unknown, context?: ToolContext): Promise<unknown> {
        const body = await send(buildRequest(operation, entryOf(args), connection), connection, context?.signal);
        return output ? conformingBody(name, body, output) : body;
      },
    });
  }

  private outputOf(operation: Operation): Schema | undefined {
    try {
      return this.options.outputSchemas === false ? undefined : outputOf(operation, this.responses);
    } catch (error) {
      const message = `${labelOf(operation)} is served without an output schema. ${messageOf(error)}`;
      return this.warn("output_schema_dropped", pointerOf(operation), message);
    }
  }

  private warn(code: string, path: string, message: string): undefined {
    this.options.onDiagnostic?.({ severity: "warning", code, path, message });
  }
}
