import {
  type Diagnostic,
  type JSONSchema,
  type McpToolDefinition,
  ParserError,
  parseSchema,
  type ToolDefinition,
} from "@toolshape/schema-ast";
import { inputSchemaOf, inToolList, isObject, MAY_DIFFER_META_KEY } from "@toolshape/schema-ast/internal";
import { withoutDuplicates } from "./diagnostics.ts";
import { demandsProperties } from "./lower/doc.ts";
import { Lowering } from "./lower/lowering.ts";
import { Kind } from "./model/kinds.ts";
import { ANY, ANY_OBJECT, NEVER, type Type } from "./model/type.ts";
import { TypeTable } from "./model/type-table.ts";

/** What a tool takes and gives. */
export interface Signature {
  args: Type;
  needsArgs: boolean;
  result: Type;
}

export interface SignatureContext {
  table: TypeTable;
  exact: boolean;
  report(diagnostic: Diagnostic): void;
}

/** What the signatures of one list share. */
export function signatureContext(exact: boolean, onDiagnostic?: SignatureContext["report"]): SignatureContext {
  return { table: new TypeTable(), exact, report: onDiagnostic ? withoutDuplicates(onDiagnostic) : () => {} };
}

/** The most types that are searched for a way to pass no arguments. */
const MAX_SEARCHED = 1000;

/** A schema that cannot be read at all is reported, and gives `any`. */
export function signatureOf(tool: ToolDefinition, index: number, context: SignatureContext): Signature {
  const { table, exact } = context;
  const lower = (schema: JSONSchema | undefined, field: string): Type => {
    if (schema === undefined || schema === null) return ANY;
    const report = (diagnostic: Diagnostic): void =>
      context.report(inToolList({ ...diagnostic, path: field + diagnostic.path }, index));
    try {
      return new Lowering({ table, exact, rootName: String(tool.name), report }).lower(parseSchema(schema));
    } catch (error) {
      if (!(error instanceof ParserError)) throw error;
      report({ severity: "error", code: error.code, path: error.path, message: `${error.reason}.` });
      return ANY;
    }
  };
  const input = inputSchemaOf(tool);
  const args = lower(input, "inputSchema");
  const listsProperties = !exact && isObject(input) && input.properties !== undefined;
  return {
    args: listsProperties ? closedIfBlank(args, table) : args,
    needsArgs: !admitsEmptyObject(args),
    result: lower(documentedResultOf(tool), "outputSchema"),
  };
}

/** A served API's tool also admits any result, so that no client throws one away. Its type is the documented one. */
function documentedResultOf(tool: ToolDefinition): JSONSchema | undefined {
  const { outputSchema, _meta } = tool as McpToolDefinition;
  if (!_meta?.[MAY_DIFFER_META_KEY] || !isObject(outputSchema)) return outputSchema;
  const [documented, anything, other] = Array.isArray(outputSchema.anyOf) ? outputSchema.anyOf : [];
  const isWidened = isObject(anything) && Object.keys(anything).length === 0 && other === undefined;
  return isWidened ? { ...outputSchema, anyOf: [documented] } : outputSchema;
}

/** At a tool's root, an empty `properties` is how servers say that it takes nothing. A tag would say otherwise. */
function closedIfBlank(args: Type, table: TypeTable): Type {
  const { shape } = args;
  if (shape.form !== "documented") return args === ANY_OBJECT ? table.object([], NEVER) : args;
  return shape.doc.tags.length > 0 ? args : table.documented(shape.doc, closedIfBlank(args.inner, table));
}

function admitsEmptyObject(root: Type): boolean {
  let searched = 0;
  const admits = ({ shape, kinds, children }: Type): boolean => {
    if (!(kinds & Kind.object) || ++searched > MAX_SEARCHED) return false;
    if (shape.form === "documented" && demandsProperties(shape.doc)) return false;
    if (shape.form === "object") return !shape.properties.some(({ isRequired }) => isRequired);
    return shape.form === "union" ? children.some(admits) : children.every(admits);
  };
  return admits(root);
}
