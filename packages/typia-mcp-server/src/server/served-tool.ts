import {
  type CheckResult,
  isContentBlocks,
  type Tool,
  type ToolAnnotations,
  type ToolContext,
  ToolError,
} from "@toolshape/schema-ast";
import { withToolContext } from "../context.ts";
import { messageOf, typeErrors } from "../errors.ts";
import { asJson, toKeywords } from "../json.ts";
import { once } from "../memoize.ts";
import type { ToolServerOptions } from "../options.ts";
import { type CallResult, errorResult, textResult } from "./results.ts";
import type { CompileCheck, SchemaCheck } from "./schema-checks.ts";
import { asObjectSchema, isObjectSchema, type ObjectSchema, wrapAsResult } from "./schemas.ts";

export interface ServiceOptions extends ToolServerOptions {
  /** Absent where the tools check their own arguments and results, as those of controllers do. */
  compileCheck?: CompileCheck;
}

/** Before MCP 2026-07-28, a structured result must be an object. */
export type ResultRoots = "object" | "any";

export type ListedTool = {
  name: string;
  title?: string;
  description?: string;
  inputSchema: ObjectSchema;
  outputSchema?: ObjectSchema;
  annotations?: ToolAnnotations;
};

interface Output {
  schemas: Record<ResultRoots, ObjectSchema>;
  isObject: boolean;
  check: SchemaCheck | undefined;
}

/** One tool as MCP sees it. Its schemas are compiled on first use, so that a server costs little to create. */
export class ServedTool {
  private readonly name: string;
  private readonly tool: Tool;
  private readonly options: ServiceOptions;
  private readonly inputSchema: ObjectSchema;
  private readonly argumentCheck = once(() => this.compileArgumentCheck());
  private readonly output = once(() => this.compileOutput());

  /** @throws if MCP cannot list the tool's parameters. */
  constructor(name: string, tool: Tool, options: ServiceOptions) {
    this.name = name;
    this.tool = tool;
    this.options = options;
    this.inputSchema = asObjectSchema(toKeywords(tool.parameters ?? true));
  }

  describe(roots: ResultRoots): ListedTool {
    const { title, description, annotations } = this.tool;
    const output = this.output();
    return {
      name: this.name,
      ...(title && { title }),
      ...(description && { description }),
      inputSchema: this.inputSchema,
      ...(output && { outputSchema: output.schemas[roots] }),
      ...(annotations && { annotations }),
    };
  }

  async call(input: unknown, context: ToolContext, roots: ResultRoots): Promise<CallResult> {
    try {
      const checking = this.tool.validate ? this.tool.validate(input) : this.checkBySchema(input);
      const checked = "then" in checking ? await checking : checking;
      if (!checked.success) return errorResult(checked.feedback);
      const args = checked.data;
      if (this.tool.needsApproval) await this.approve(args, context);
      context.signal?.throwIfAborted();
      return this.deliver(await withToolContext(context, () => this.tool.execute(args, context)), roots);
    } catch (error) {
      return errorResult(error);
    }
  }

  private checkBySchema(args: unknown): CheckResult {
    const problems = this.argumentCheck()?.(args);
    if (problems) throw typeErrors(this.name, "arguments", problems);
    return { success: true, data: args };
  }

  private async approve(args: unknown, { signal }: ToolContext): Promise<void> {
    const { name, namespace, needsApproval } = this.tool;
    if (typeof needsApproval === "function" && !(await needsApproval.call(this.tool, args))) return;
    const { onApproval } = this.options;
    if (!onApproval) throw new ToolError(`"${this.name}" needs approval, and this server has no way to ask for it.`);
    const isApproved = await onApproval({ name, ...(namespace && { namespace }), args }, { signal });
    if (isApproved !== true) throw new ToolError(`The call to "${this.name}" was not approved.`);
  }

  private deliver(returned: unknown, roots: ResultRoots): CallResult {
    const output = this.output();
    if (!output) {
      if (isContentBlocks(returned)) return { content: returned };
      if (typeof returned === "string") return textResult(returned);
      return textResult(JSON.stringify(returned) ?? "Success");
    }
    // A tool that checks its own results delivers plain JSON.
    const value = output.check ? asJson(returned) : returned;
    const problems = value === undefined ? "Nothing was returned." : output.check?.(value);
    if (problems) throw typeErrors(this.name, "output", problems);

    const structuredContent = (output.isObject || roots === "any" ? value : { result: value }) as ObjectSchema;
    if (isContentBlocks(value)) return { content: value, structuredContent };
    const { content } = this.options.textFallback ? textResult(JSON.stringify(structuredContent)) : { content: [] };
    return { content, structuredContent };
  }

  private compileArgumentCheck(): SchemaCheck | undefined {
    try {
      return this.options.compileCheck?.(this.tool.parameters ?? true);
    } catch (error) {
      return this.warn("arguments_unchecked", "inputSchema", "runs on unchecked arguments", error);
    }
  }

  private compileOutput(): Output | undefined {
    const schema = this.tool.outputSchema;
    if (schema === undefined) return undefined;
    try {
      const check = this.options.compileCheck?.(schema);
      const isObject = isObjectSchema(schema);
      const object = isObject ? asObjectSchema(schema) : wrapAsResult(schema);
      return { schemas: { object, any: isObject ? object : (toKeywords(schema) as ObjectSchema) }, isObject, check };
    } catch (error) {
      return this.warn("output_schema_dropped", "outputSchema", "is served without its output schema", error);
    }
  }

  private warn(code: string, field: string, consequence: string, error: unknown): undefined {
    const message = `"${this.name}" ${consequence}, since the schema does not compile: ${messageOf(error)}`;
    this.options.onDiagnostic?.({ severity: "warning", code, path: `${this.name}.${field}`, message });
  }
}
