import { AsyncLocalStorage } from "node:async_hooks";
import { createHash, randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { stringifyJson, ToolError } from "@toolshape/schema-ast";
import type { AiCallOptions, AiSchema, AiTool } from "./sdk-types.ts";

/** The options of the model's call that is running the current script. */
export const modelCall: AsyncLocalStorage<AiCallOptions> = new AsyncLocalStorage();

/** Stands for an object or function whose content JSON would not show. */
const identities = new WeakMap<object, string>();

/**
 * The same for each attempt at one call. Its id alone is not enough: some providers count from `call_0` in every
 * answer. So the conversation so far, the application's context and what was asked belong to it too.
 */
export function keyOfCall(call: AiCallOptions, request: unknown): string | undefined {
  const { toolCallId, messages, context, experimental_context } = call;
  if (!toolCallId) return undefined;
  try {
    return stringifyJson([toolCallId, request, messages, context ?? experimental_context], undefined, standIn);
  } catch {
    // With a cycle, nothing shows that two calls are the same.
    return undefined;
  }
}

function standIn(_key: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return createHash("sha256").update(value).digest("hex");
  if (Object(value) !== value || Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)
    return value;
  if (!identities.has(value as object)) identities.set(value as object, randomUUID());
  return identities.get(value as object);
}

/** The options for a tool that a script calls: the model's, with its own id and the context that it asks for. */
export async function innerCallOf(name: string, tool?: AiTool): Promise<AiCallOptions & { toolCallId: string }> {
  const outer = modelCall.getStore();
  // A tool may use its call's id as an idempotency key, so no two calls share one.
  const call = { ...outer, toolCallId: `${outer?.toolCallId}:${name}:${randomUUID()}` };
  const checked = tool?.contextSchema ? await loadAsSchema()(tool.contextSchema).validate?.(call.context) : undefined;
  if (!checked) return call;
  if (checked.success) return { ...call, context: checked.value };
  // The context may hold secrets, and a validator's message may quote it.
  const message = `The application did not give ${name} the context that its contextSchema asks for.`;
  throw new ToolError(message, { effect: "none", cause: checked.error });
}

/** Whoever has a tool set has `ai`, whose own reader knows every kind of schema that it takes. */
export function loadAsSchema(): (schema: unknown) => AiSchema {
  try {
    return createRequire(import.meta.url)("ai").asSchema;
  } catch (cause) {
    throw new Error("An AI SDK tool set needs the package ai, version 6 or 7: npm install ai", { cause });
  }
}
