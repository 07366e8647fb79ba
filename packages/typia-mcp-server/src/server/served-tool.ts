import {
  type CallRecord,
  callTool,
  type Diagnostic,
  type McpToolDefinition,
  stringifyJson,
  type Tool,
  type ToolContext,
  ToolError,
} from "@toolshape/schema-ast";
import {
  blocksBeside,
  isContentBlocks,
  isObject,
  MAY_DIFFER_META_KEY,
  maskSecrets,
  messageOf,
  newCallRecord,
  withRawIntegers,
} from "@toolshape/schema-ast/internal";
import { withToolContext } from "../context.ts";
import { toKeywords } from "../keywords.ts";
import { once } from "../memoize.ts";
import type { EarlierTool } from "../names.ts";
import type { ToolServerOptions } from "../options.ts";
import { outputError } from "../output-error.ts";
import { asJson, isPlainJson } from "../plain-json.ts";
import { argumentCheck, resultCheck } from "./checks.ts";
import { type Client, mayReadOnlyContent } from "./clients.ts";
import { exactSchemas, lenientSchemas, type OutputSchemas, type ResultRoots } from "./output-schema.ts";
import { type Listing, relayedResult } from "./relay.ts";
import {
  type CallResult,
  errorResult,
  errorResultOf,
  structuredResult,
  textBlock,
  unstructuredResult,
} from "./results.ts";
import { placeOfRoundedNumber } from "./rounded-numbers.ts";
import { asObjectSchema, type ObjectSchema } from "./schemas.ts";

export interface ServiceOptions extends Omit<ToolServerOptions, "name"> {
  /** Set where the tools check their own results, as those of controllers do. */
  trustsResults?: boolean;
  /** The second SDK reads a schema that names no dialect as 2020-12, which has no list under `items`. */
  refusesItemsList?: boolean;
  /** Tools that choose their names first and in this order, served or not, so that no name passes to another tool. */
  earlierTools?: readonly EarlierTool[];
}

export interface Call {
  id: string;
  args: unknown;
  client: Client;
  context: ToolContext;
  onApproval?: ToolServerOptions["onApproval"];
  /** Told of the call once it has ended. */
  onCall?(record: CallRecord): void;
}

export type ListedTool = Omit<McpToolDefinition, "namespace"> & {
  inputSchema: ObjectSchema;
  outputSchema?: ObjectSchema;
};

/** One tool as MCP sees it. Its schemas are compiled on first use, so that a server costs little to create. */
export class ServedTool {
  readonly inputSchema: ObjectSchema;
  private readonly name: string;
  private readonly tool: Tool;
  private readonly options: ServiceOptions;
  private readonly output = once(() => this.listableOutput());
  private readonly checkArguments = once(() =>
    argumentCheck(this.tool.parameters ?? true, (problem) => this.warn("arguments_unchecked", "inputSchema", problem)),
  );
  private readonly checkResult = once(() =>
    resultCheck(this.tool.outputSchema ?? true, (problem) => this.warn("results_unchecked", "outputSchema", problem)),
  );

  /** @throws if MCP cannot list the tool's parameters. */
  constructor(name: string, tool: Tool, options: ServiceOptions) {
    this.name = name;
    this.tool = tool;
    this.options = options;
    this.inputSchema = asObjectSchema(toKeywords(tool.parameters ?? true));
  }

  describe(roots: ResultRoots): ListedTool {
    const { title, description, annotations, _meta } = this.tool;
    const output = this.output();
    const listed = {
      name: this.name,
      ...(title && { title }),
      ...(description && { description }),
      inputSchema: this.inputSchema,
      ...(output && { outputSchema: output[roots] }),
      ...(annotations && { annotations }),
      ...(_meta && { _meta }),
    };
    // For a schema's bound, the nearest number will do.
    return withRawIntegers(asJson(listed), Number) as ListedTool;
  }

  async call({ id, args, client, context, onApproval = this.options.onApproval, onCall }: Call): Promise<CallResult> {
    const record = newCallRecord(id, this.tool, args);
    const rounded = placeOfRoundedNumber(args, this.inputSchema);
    if (rounded === undefined) {
      await withToolContext(context, () =>
        callTool(this.tool, record, {
          context,
          check: (given) => this.checkArguments()(given),
          approve: onApproval && ((request) => onApproval(request, { signal: context.signal })),
          admit: () => context.signal?.throwIfAborted(),
          copiesArguments: onCall !== undefined,
        }),
      );
    } else {
      record.status = "invalid";
      record.error = `${rounded}: an integer beyond 2^53 is rounded on its way here. Send it as a string of digits.`;
    }
    onCall?.(record);
    try {
      return maskSecrets(this.resultOf(record, client));
    } catch (error) {
      return maskSecrets(this.undeliverable(record, error));
    }
  }

  private resultOf(record: CallRecord, client: Client): CallResult {
    const output = this.output();
    const listing: Listing = {
      hasOutputSchema: output !== undefined,
      isWrapped: output?.isObject === false && client.roots === "object",
      repeatsAsText: this.options.textFallback ?? (mayReadOnlyContent(client) || undefined),
    };
    const relayed = relayedResult(record, listing);
    if (relayed) return relayed;
    if (record.status !== "completed") return this.failureOf(record);
    const notes = blocksBeside(record.result, record.attached);
    if (!output) return unstructuredResult(record.result, notes);

    const isKnownPlain = isPlainJson(record.result);
    const value = this.checked(isKnownPlain ? record.result : asJson(record.result));
    // Only a result that may differ from its schema can be missing, or be no object where the schema has one.
    const needsWrapper = listing.isWrapped || (output.isObject && !isObject(value));
    const structured = needsWrapper ? { result: value ?? null } : (value ?? null);
    if (isContentBlocks(value))
      return structuredResult(structured, [...value, ...notes], { isKnownPlain, repeatsAsText: false });
    return structuredResult(structured, notes, { isKnownPlain, repeatsAsText: listing.repeatsAsText });
  }

  private checked(value: unknown): unknown {
    if (this.options.trustsResults || this.tool._meta?.[MAY_DIFFER_META_KEY]) return value;
    if (value === undefined) throw outputError(this.name, [{ path: "", message: "Nothing was returned." }]);
    const checked = this.checkResult()(value);
    if (!checked.success) throw outputError(this.name, checked.errors);
    return value;
  }

  private failureOf(record: CallRecord): CallResult {
    const { status, error = "", thrown } = record;
    const refusal = (text: string): CallResult => ({ content: [textBlock(text)], isError: true });
    if (status === "denied") return errorResult({ error: `"${this.name}" was not called: ${error}` }, false);
    // A gateway that shuts down aborts calls whose clients still listen.
    if (status === "aborted") return errorResult({ error, thrown: new ToolError(error, { effect: "unknown" }) }, false);
    if (status !== "invalid" || thrown !== undefined) return errorResult(record, this.output() !== undefined);
    return refusal(this.tool.validate ? error : `Type errors in "${this.name}" arguments:\n\n${error}`);
  }

  /** The tool has run, so the client must not take this for a call that can be repeated. */
  private undeliverable({ status, error: failure, result }: CallRecord, error: unknown): CallResult {
    if (ToolError.isInstance(error)) return errorResultOf(error);
    if (status !== "completed") return errorResult({ error: failure }, true);
    const asText = error instanceof RangeError && this.output() ? `\n\n${stringifyJson(asJson(result))}` : "";
    const message = `The result of "${this.name}" cannot be sent: ${messageOf(error)}${asText}`;
    return errorResult({ error: message, thrown: new ToolError(message, { effect: "unknown" }) }, true);
  }

  private listableOutput(): OutputSchemas | undefined {
    const { outputSchema, _meta } = this.tool;
    if (outputSchema === undefined) return undefined;
    try {
      const schemas = (_meta?.[MAY_DIFFER_META_KEY] ? lenientSchemas : exactSchemas)(toKeywords(outputSchema));
      if (schemas.hasItemsList && this.options.refusesItemsList) throw new Error('It has a list under "items".');
      return schemas;
    } catch (error) {
      const message = `It is served without its output schema, which clients cannot compile. ${messageOf(error)}`;
      return this.warn("output_schema_dropped", "outputSchema", { message });
    }
  }

  private warn(code: string, field: string, { message }: Pick<Diagnostic, "message">): undefined {
    const path = `${this.name}.${field}`;
    this.options.onDiagnostic?.({ severity: "warning", code, path, message: `${this.name}: ${message}` });
  }
}
