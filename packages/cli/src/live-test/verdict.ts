// What one call shows of a server.
import { type CallRecord, stringifyJson, ToolError } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import type { createResultChecker } from "@toolshape/validator/arguments";

export const FAULT_CODES = [
  "crash",
  "hang",
  "protocol_error",
  "invalid_result",
  "missing_structure",
  "accepted_invalid",
] as const;

export interface Fault {
  code: (typeof FAULT_CODES)[number];
  message: string;
  place?: string;
  /** The server died or stood still, so each repeat takes long. */
  isCostly?: boolean;
}

export type Check = ReturnType<typeof createResultChecker>;

/**
 * The SDKs turn whatever a handler throws into an ordinary failure, so only its words tell a bug from a refusal. These
 * are the runtimes' own: JavaScript's, Python's, Go's and Rust's, and Java's and .NET's.
 */
const RUNTIME_ERROR = new RegExp(
  [
    /Cannot (read|set) propert|Cannot destructure|Cannot convert (undefined|null)|Cannot use 'in' operator/,
    /Cannot mix BigInt|(be converted|Cannot convert .*) to a BigInt|in JSON at position \d/,
    /is not (a function|a constructor|iterable)|^(\w*Error: )?[\w$]+ is not defined$|is not an object \(evaluating/,
    /Maximum call stack|Invalid (time value|array length|string length|count value|regular expression:)|URI malformed/,
    /Reduce of empty array|serialize a BigInt|Converting circular|Assignment to constant|\(\) \w+ argument must be between/,
    /^(\w*Error: )?Unexpected (end of JSON input|token .* is not valid JSON)|\[ERR_INVALID_ARG_TYPE\]|argument must be of type .* Received/,
    /Traceback \(most recent|object (has no attribute|is not (subscriptable|callable))|(list|string|tuple) index out of range|: (float )?division by zero$/,
    /unsupported operand type|maximum recursion depth|\b(KeyError|UnboundLocalError)\b/,
    /runtime error: |panicked at|\b(NullPointer|NullReference|\w*IndexOutOf(Bounds|Range))Exception/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const HTTP_INTERNAL_ERROR = 500;
const INVALID_PARAMS = -32_602;
const MAX_MESSAGE_LENGTH = 600;

/** `isValid` says whether the arguments fit the tool's schema. A clean refusal is no fault. */
export function faultIn(record: CallRecord, isValid: boolean, checkResult: Check | undefined): Fault | undefined {
  if (record.status === "completed") return isValid ? faultInResult(record, checkResult) : undefined;
  const message = shorten(record.error ?? "");
  if (record.attached?.status === HTTP_INTERNAL_ERROR) return { code: "crash", message };
  if (record.status === "unknown") {
    const isUnreadable = message.includes("sent a malformed reply");
    return isUnreadable ? { code: "protocol_error", message } : { code: "crash", message, isCostly: true };
  }
  if (record.status !== "failed") return undefined;

  // The SDKs check a result before they send it.
  if (/Output validation error/.test(message)) {
    return {
      code: /no structured/.test(message) ? "missing_structure" : "invalid_result",
      place: "outputSchema",
      message,
    };
  }
  if (/Invalid tools\/call result/.test(message))
    return {
      code: "protocol_error",
      message: `The SDK refused to send the handler's result. ${message.slice(0, 250)}`,
    };
  if (RUNTIME_ERROR.test(message)) return { code: "crash", message: `The handler threw: ${message}` };
  const rpcCode = ToolError.isInstance(record.thrown) && isObject(record.thrown.cause) && record.thrown.cause.code;
  if (!isValid || typeof rpcCode !== "number" || rpcCode === INVALID_PARAMS) return undefined;
  const advice = "A tool that fails should answer with isError, which the model gets to read.";
  return { code: "protocol_error", message: `A valid call got JSON-RPC error ${rpcCode}: ${message} ${advice}` };
}

function faultInResult({ result, attached }: CallRecord, checkResult: Check | undefined): Fault | undefined {
  const sent = attached?.mcpResult;
  const isBroken = (block: unknown): boolean =>
    isObject(block) && block.type === "text" && typeof block.text !== "string";
  if (Array.isArray(sent?.content) && sent.content.some(isBroken)) {
    return {
      code: "protocol_error",
      message: 'A text block has no string as its "text", so clients refuse the result.',
    };
  }
  if (!checkResult) return undefined;
  if (sent && sent.structuredContent === undefined) {
    const message = "The tool has an output schema, but sent no structured content.";
    return { code: "missing_structure", place: "outputSchema", message };
  }
  const checked = checkResult(sent ? sent.structuredContent : result);
  if (checked.success) return undefined;
  return {
    code: "invalid_result",
    place: "outputSchema",
    message: `The result breaks its schema: ${describeErrors({ errors: checked.errors.slice(0, 1) })}`,
  };
}

export function faultOfNoise(text: string | undefined): Fault | undefined {
  if (text === undefined) return undefined;
  return {
    code: "protocol_error",
    message: `Clients read stdout as messages, so log to stderr. It wrote: ${shorten(text)}`,
  };
}

export function describeErrors({ errors }: { errors: { path: string; message: string }[] }): string {
  return errors.map(({ path, message }) => `${path} ${message}`.trim()).join("; ");
}

/** What stays the same when other arguments meet the same bug. */
export function kindOf({ code, message, isCostly }: Fault): string {
  if (isCostly || code === "accepted_invalid" || code === "protocol_error") return code;
  return code + message.replace(/(expression:|token|Cannot convert).*/s, "$1").replace(/"[^"]*"|-?\d[\d.e+]*/g, "");
}

/** A message without what it quotes or repeats of the arguments. */
export function wordingOf(message: string, args: unknown): string {
  const wordsIn = (text: string): string[] => text.replace(/\\n/g, " ").match(/(?<![^\s"'(/])[a-z]{3,20}\b/gi) ?? [];
  const given = new Set(wordsIn(stringifyJson(args)));
  return wordsIn(message.replace(/(["'`]).*\1/, ""))
    .filter((word) => !given.has(word))
    .join(" ");
}

/** Of a long text, the start says what happened and the end often why. */
export function shorten(text: string, maxLength: number = MAX_MESSAGE_LENGTH): string {
  const line = text.replace(/\s+/g, " ").trim();
  const half = maxLength / 2;
  return line.length > maxLength ? `${line.slice(0, half)} … ${line.slice(-half)}`.toWellFormed() : line;
}
