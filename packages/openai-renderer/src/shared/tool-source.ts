import { type ASTNode, ParserError, parseSchema, type ToolDefinition } from "@toolshape/schema-ast";
import { inputSchemaOf } from "@toolshape/schema-ast/internal";
import { droppedTool, type Losses, lostDescription } from "./losses.ts";

type SchemaField = "inputSchema" | "outputSchema";

const NOT_TEXT = lostDescription("The tool's description is not a string.", "Make it one.");

/** A tool as its author wrote it, which may be anything that JSON can hold. */
export class ToolSource {
  readonly definition: ToolDefinition;
  readonly losses: Losses;
  readonly description: string;
  /** False if the tool has a description that is not a string. */
  readonly isDescriptionText: boolean;

  constructor(definition: ToolDefinition, losses: Losses) {
    this.definition = definition;
    this.losses = losses;
    const description = definition.description ?? "";
    this.isDescriptionText = typeof description === "string";
    this.description = this.isDescriptionText ? description : "";
    if (!this.isDescriptionText) losses.note(NOT_TEXT, "description");
  }

  has(field: SchemaField): boolean {
    return (this.schema(field) ?? undefined) !== undefined;
  }

  /** Parses one of the schemas and renders it. One that is no schema, or is past a limit, drops the tool. */
  render(field: SchemaField, render: (root: ASTNode, losses: Losses) => string | undefined): string | undefined {
    const losses = this.losses.within(field);
    try {
      return render(parseSchema(this.schema(field)), losses);
    } catch (error) {
      if (!(error instanceof ParserError)) throw error;
      const hint = error.code === "not_a_schema" ? 'Write at least { "type": "object" }.' : "Simplify the schema.";
      losses.note(droppedTool(`${error.reason}, so the tool cannot be rendered.`, hint), error.path);
      return undefined;
    }
  }

  private schema(field: SchemaField): unknown {
    return field === "inputSchema" ? inputSchemaOf(this.definition) : this.definition.outputSchema;
  }
}
