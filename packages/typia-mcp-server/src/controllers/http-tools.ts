import {
  type Answer,
  assertOwnSegments,
  Credentials,
  type HttpRequest,
  httpTool,
  isJsonType,
  isSuccessStatus,
  labelOf,
  send,
  skippedOperation,
} from "@toolshape/openapi-adapter/http";
import { stringifyJson, type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { isUnicodePattern, messageOf } from "@toolshape/schema-ast/internal";
import { HttpLlm } from "@typia/utils";
import { getToolContext, withToolContext } from "../context.ts";
import { editSchema } from "../keywords.ts";
import { perSchema } from "../memoize.ts";
import type { ReportingOptions } from "../options.ts";
import type { HttpController, HttpFunction } from "./controller.ts";
import { connectionOptions } from "./openapi-controller.ts";

type Arguments = Record<string, unknown>;

export function httpTools(controller: HttpController, { onDiagnostic }: ReportingOptions): Tool[] {
  const { application, connection } = controller;
  for (const error of application.errors) {
    const hint = "openApiController(document, connection) serves most operations that HttpLlm drops.";
    onDiagnostic?.({ ...skippedOperation(error, error.messages.join(" ")), hint });
  }
  const credentials = new Credentials(connectionOptions(connection).headers, /\?[^#]*/.exec(connection.host)?.[0]);
  return application.functions.map((operation) => {
    const { name, description = "", method, path, parameters, output } = operation;
    const call = (args: Arguments, context?: ToolContext): Promise<Answer> => {
      if (controller.execute) return callExecutor(controller, operation, args, context);
      const build = (): Promise<HttpRequest> => buildRequest(controller, operation, args);
      return send(labelOf(operation), build, { credentials, fetch: connection.fetch }, context?.signal);
    };
    const schemas = {
      parameters: listable(parameters),
      outputSchema: output && alwaysHasBody(operation) ? listable(output) : undefined,
    };
    const { operationId } = operation.operation();
    return httpTool({ name, description, method, path, operationId, ...schemas, call });
  });
}

function alwaysHasBody({ operation }: HttpFunction): boolean {
  return Object.entries(operation().responses ?? {}).every(
    ([status, { content }]) => content || !isSuccessStatus(status),
  );
}

const listable = perSchema((schema: object) =>
  editSchema(schema, (keywords, { properties, malformed = [], constraints }) => {
    // HttpLlm closes a free-form object, which then admits nothing.
    if (keywords.additionalProperties === false && !properties?.size) delete keywords.additionalProperties;
    // It also passes on what a client cannot compile.
    for (const { keyword } of malformed) delete keywords[keyword];
    if (!isUnicodePattern(constraints?.pattern ?? "")) delete keywords.pattern;
  }),
);

function assertOwnPath(operation: HttpFunction, args: Arguments): void {
  for (const { key } of operation.route().parameters) assertOwnSegments(key, encodeURIComponent(String(args[key])));
}

async function callExecutor(
  { application, connection, execute }: HttpController,
  operation: HttpFunction,
  args: Arguments,
  context?: ToolContext,
): Promise<Answer> {
  try {
    assertOwnPath(operation, args);
  } catch (error) {
    throw new ToolError(messageOf(error), { effect: "none" });
  }
  const call = { connection, application, function: operation, arguments: args } as never;
  const response = await withToolContext(context ?? getToolContext(), () => execute?.(call));
  const headers = Object.entries(response?.headers ?? {}).map(([name, value]) => [name, [value].flat().join(", ")]);
  return { status: response?.status ?? 200, headers: new Headers(Object.fromEntries(headers)), value: response?.body };
}

/** typia builds the request, and is given a `fetch` that only keeps it. */
async function buildRequest(
  { application, connection }: HttpController,
  operation: HttpFunction,
  args: Arguments,
): Promise<HttpRequest> {
  assertOwnPath(operation, args);
  const { headers, body } = operation.route();
  // typia cannot write a long integer as JSON, so it gets a stand-in for such a body.
  const json = body && isJsonType(body.type) ? stringifyJson(args[body.key]) : undefined;
  // typia 12 has no argument for headers, and typia 14 makes no request without one.
  const input = { ...(headers && { [headers.key]: {} }), ...args, ...(body && json && { [body.key]: {} }) };
  let request: HttpRequest | undefined;
  const fetch = async (url: URL, init: RequestInit): Promise<Response> => {
    request = { url, init: { ...init, body: json ?? init.body } };
    return new Response(null, { status: 204 });
  };
  const props = { application, function: operation, connection: { ...connection, fetch }, input };
  await HttpLlm.propagate(props as unknown as HttpLlm.IFetchProps);
  return request as HttpRequest;
}
