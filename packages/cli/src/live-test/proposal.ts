import { isUntyped, observe, observedSchema, UNSEEN } from "@toolshape/catalog";
import type { CallRecord, JSONSchema, Tool } from "@toolshape/schema-ast";

/** An output schema for a tool that has none, learned from its results. */
export class Proposal {
  private shape = UNSEEN;

  observe(args: unknown, { result, attached }: CallRecord): void {
    // Images and the like are content, which no schema describes.
    if (result !== undefined && result !== attached?.mcpResult?.content) this.shape = observe(this.shape, args, result);
  }

  schemaFor(tool: Tool): JSONSchema | undefined {
    if (!isUntyped(tool) || this.shape === UNSEEN || this.shape.any) return undefined;
    const { description, ...schema } = observedSchema(this.shape) as Record<string, unknown>;
    // Clients before MCP 2026 take only an object.
    return schema.type === "object" ? schema : { type: "object", properties: { result: schema }, required: ["result"] };
  }
}
