import { type ASTNode, type JSONSchema, ParserError, parseSchema, relocate, walk } from "@toolshape/schema-ast";
import { appendPointer, isObject, splitPointer } from "@toolshape/schema-ast/internal";

export type Warn = (code: string, pointer: string, problem: string) => void;

type Keywords = Record<string, unknown>;

/** The fields of a call's answer. Older tools spell one of them `successfull`. */
const ENVELOPE_FIELD = /^(data|error|successfull?|log_?id|session_?info)$/i;

/**
 * The schema of what a call resolves to. `output_parameters` describes either that `data` or the envelope around it.
 * It is changed in place.
 */
export function dataSchemaOf(outputParameters: unknown, warn: Warn): JSONSchema | undefined {
  // An empty object is how Composio says that a tool has no schema.
  if (!isObject(outputParameters) || Object.keys(outputParameters).length === 0) return undefined;
  try {
    const root = parseSchema(outputParameters);
    const data = dataOfEnvelope(root.$ref?.target ?? root);
    const schema = data ? detach(data) : outputParameters;
    dropDanglingReferences(data ? parseSchema(schema) : root, warn);
    return schema;
  } catch (error) {
    if (!(error instanceof ParserError)) throw error;
    warn("invalid_schema", "", `has an output schema that cannot be read, so its result is any: ${error.message}`);
    return undefined;
  }
}

function dataOfEnvelope({ properties }: ASTNode): ASTNode | undefined {
  const fields = [...(properties?.keys() ?? [])];
  const hasFlag = fields.some((field) => field.startsWith("successful"));
  return hasFlag && fields.every((field) => ENVELOPE_FIELD.test(field)) ? properties?.get("data") : undefined;
}

/** Makes a subschema a document of its own: whatever it refers to outside itself moves into its `$defs`. */
function detach(data: ASTNode): JSONSchema {
  if (!isObject(data.source)) return data.source as JSONSchema;
  const taken = new Set(data.$defs?.keys());
  const moved = new Map<ASTNode, string>();
  const placeOf = (target: ASTNode): string => {
    if (`${target.path}/`.startsWith(`${data.path}/`)) return target.path.slice(data.path.length);
    let name = moved.get(target);
    if (name === undefined) {
      name = splitPointer(target.path).at(-1) ?? "Envelope";
      while (taken.has(name)) name += "_";
      taken.add(name);
      moved.set(target, name);
    }
    return appendPointer("/$defs", name);
  };

  const schema = relocate(data, placeOf) as Keywords;
  const definitions = Object.entries(isObject(schema.$defs) ? schema.$defs : {});
  // The loop also visits what its own turns add.
  for (const [target, name] of moved) definitions.push([name, relocate(target, placeOf)]);
  return moved.size > 0 ? { ...schema, $defs: Object.fromEntries(definitions) } : schema;
}

function dropDanglingReferences(root: ASTNode, warn: Warn): void {
  walk(root, ({ $ref, source, path }) => {
    if (!$ref || $ref.target) return;
    delete (source as Keywords).$ref;
    const problem = `refers to ${JSON.stringify($ref.written)}, which its output schema lacks, so that part is any.`;
    warn("unresolved_ref", `${path}/$ref`, problem);
  });
}
