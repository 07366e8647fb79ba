import {
  type Diagnostic,
  type JSONSchema,
  stringifyJson,
  type Tool,
  type ToolContext,
  ToolError,
} from "@toolshape/schema-ast";
import { effectOf, isObject, MAY_DIFFER_META_KEY, maskFailure, maskSecrets } from "@toolshape/schema-ast/internal";
import { createArgumentChecker, createResultChecker } from "@toolshape/validator/arguments";
import { aliasesOf, annotationsOf, type Endpoint, isSafe, labelOf } from "./endpoint.ts";
import { headerNotes, mismatchNote, rowsNote } from "./notes.ts";
import { parseIfJson } from "./response-body.ts";
import type { Answer } from "./send.ts";

/** A proxy's error page would otherwise fill the model's context. */
const MAX_FAILURE_LENGTH = 8000;
/** An error's data reaches the model too, so it has only the headers that say what to do about a failure. */
const FAILURE_HEADER = /^(retry-after|location|link|allow|etag|www-authenticate)$|rate-?limit|request-id|error/;

interface HttpOperation extends Endpoint {
  operationId: unknown;
  name: string;
  description: string;
  parameters: JSONSchema;
  outputSchema: JSONSchema | undefined;
  /** Told, at the first call, if the arguments cannot be checked. */
  onUnchecked?(diagnostic: Diagnostic): void;
  /** Brings arguments into the form that `parameters` describes. */
  toCheckable?(args: unknown): unknown;
  call(args: Record<string, unknown>, context: ToolContext | undefined): Promise<Answer>;
}

/** The tool of an operation. An answer of 2xx is its result, whatever the document promised. Any other is an error. */
export function httpTool(operation: HttpOperation): Tool {
  const { name, description, parameters, outputSchema, method, path, call, toCheckable } = operation;
  const check = createArgumentChecker(parameters, { onDiagnostic: operation.onUnchecked });
  const checkResult = outputSchema === undefined ? undefined : createResultChecker(outputSchema);
  const isAlwaysList = isObject(outputSchema) && outputSchema.type === "array";
  return {
    name,
    description,
    aliases: aliasesOf(operation, operation.operationId),
    parameters,
    // The mark tells our servers to list a schema that a straying answer fits too.
    ...(checkResult && { outputSchema, _meta: { [MAY_DIFFER_META_KEY]: true } }),
    annotations: annotationsOf(method),
    validate: toCheckable ? (args) => check(toCheckable(args)) : check,
    async execute(args: Record<string, unknown> | undefined, context?: ToolContext): Promise<unknown> {
      const answer = await call(args ?? {}, context);
      const { status, text } = answer;
      // A session's cookie is a credential too.
      const headers = Object.fromEntries([...answer.headers].filter(([header]) => header !== "set-cookie"));
      context?.attach?.({ status, headers });
      if (status < 200 || status > 299 || answer.leavesWriteOpen) {
        throw failureOf({ method, path }, answer, maskFailure(headers));
      }

      let { value } = answer;
      // Servers send JSON under a text type, and nothing for an empty text.
      if (checkResult && (value === undefined || typeof value === "string") && !checkResult(value).success) {
        value = value === undefined ? (checkResult("").success ? "" : undefined) : parseIfJson(value);
      }
      const checked = checkResult?.(value);
      const notes = [
        ...maskSecrets(headerNotes(headers, value)),
        ...(isAlwaysList ? [] : rowsNote(headers, value)),
        ...(checked?.success === false ? [mismatchNote(checked.errors)] : []),
      ];
      if (notes.length > 0) context?.attach?.({ content: notes.map((note) => ({ type: "text", text: note })) });
      // JSON that the document does not describe may be a file, which a script saves as it came.
      if (!checkResult && text !== undefined) context?.attach?.({ text, result: value });
      return value;
    },
  };
}

function failureOf(endpoint: Endpoint, answer: Answer, headers: Record<string, string>): ToolError {
  const { status, statusText = "", value, leavesWriteOpen } = answer;
  const mayHaveWritten = !isSafe(endpoint.method) && (leavesWriteOpen || effectOf(undefined, { status }) === "unknown");
  const isRedirectedWrite = mayHaveWritten && (leavesWriteOpen || status === 302 || status === 303);
  const lines = [
    `HTTP ${maskFailure(`${status} ${statusText}`.trim())} from ${labelOf(endpoint)}`,
    ...(isRedirectedWrite ? ["It was redirected, as servers do both after a write and to a login."] : []),
    ...headerNotes(headers),
  ];
  // JSON is written anew: it is shorter so, reads as it does in `data`, and no escape disguises a credential.
  const parsed = typeof value === "string" ? parseIfJson(value) : value;
  const body = maskFailure(parsed === value && typeof value === "string" ? value : (stringifyJson(parsed) ?? ""));
  const shown = body.length > MAX_FAILURE_LENGTH ? `${body.slice(0, MAX_FAILURE_LENGTH)}… (cut short)` : body;
  const useful = Object.entries(headers).filter(([name]) => FAILURE_HEADER.test(name));
  return new ToolError(`${lines.join("\n")}\n\n${shown}`.trimEnd(), {
    effect: mayHaveWritten ? "unknown" : undefined,
    data: { status, headers: Object.fromEntries(useful), body: parseIfJson(shown) },
  });
}
