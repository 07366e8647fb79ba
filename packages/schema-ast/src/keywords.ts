import { hasOwn, isNumeric, isObject, isSchema } from "./json.ts";
import type { Budget } from "./limits.ts";
import type { Annotations, ASTNode, Constraints, Identity, Reference, TypeName } from "./node.ts";
import { appendPointer, escapeKey } from "./pointer.ts";

/** What reading a keyword needs of the parser. */
export interface KeywordContext {
  readonly budget: Budget;
  subschema(value: unknown, path: string, parent: ASTNode): ASTNode;
  reference(written: string, keyword: ReferenceKeyword, owner: ASTNode): Reference;
}

export type ReferenceKeyword = "$ref" | "$dynamicRef" | "$recursiveRef";

/** Stores a keyword's value on its node or, if the value has the wrong shape, returns the shape that it should have. */
type KeywordReader = (node: ASTNode, value: unknown, keyword: string, context: KeywordContext) => string | undefined;

type FieldOf<Value> = { [Field in keyof ASTNode]: Value extends ASTNode[Field] ? Field : never }[keyof ASTNode];
type SubschemaField<Value> = Exclude<FieldOf<Value>, "source">;

interface Shape {
  expected: string;
  fits(value: unknown): boolean;
  /** The value may be of any size, so it counts toward the limits. */
  isMeasured?: true;
}

const TYPE_NAMES: TypeName[] = ["string", "number", "integer", "boolean", "null", "object", "array"];
export const SINGLE_TYPES = new Map<unknown, readonly TypeName[]>(TYPE_NAMES.map((name) => [name, [name]]));

// Unlike `every`, `findIndex` also sees the holes of a sparse array.
const isListOf = (value: unknown, fits: (member: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.findIndex((member) => !fits(member)) === -1;
const isStringList = (value: unknown): value is string[] => isListOf(value, (member) => typeof member === "string");
const definedEntries = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, member]) => member !== undefined);

const STRING: Shape = { expected: "a string", fits: (value) => typeof value === "string" };
const BOOLEAN: Shape = { expected: "true or false", fits: (value) => typeof value === "boolean" };
const NUMBER: Shape = { expected: "a number", fits: isNumeric };
const BOUND: Shape = { expected: "a number", fits: (value) => isNumeric(value) || typeof value === "boolean" };
const POSITIVE: Shape = { expected: "a number above 0", fits: (value) => isNumeric(value) && value > 0 };
const COUNT: Shape = {
  expected: "a whole number, 0 or more",
  fits: (value) => (Number.isInteger(value) || typeof value === "bigint") && Number(value) >= 0,
};
const NAMES: Shape = { expected: "a list of strings", fits: isStringList, isMeasured: true };
const VALUE: Shape = { expected: "a JSON value", fits: () => true, isMeasured: true };
const VALUES: Shape = { expected: "a list of JSON values", fits: Array.isArray, isMeasured: true };
const OBJECT: Shape = { expected: "an object", fits: isObject, isMeasured: true };

function hasShape(value: unknown, shape: Shape, node: ASTNode, keyword: string, budget: Budget): boolean {
  return shape.fits(value) && (!shape.isMeasured || budget.measure(value, `${node.path}/${keyword}`));
}

function field(shape: Shape): KeywordReader {
  return (node, value, keyword, { budget }) => {
    if (!hasShape(value, shape, node, keyword, budget)) return shape.expected;
    (node as unknown as Record<string, unknown>)[keyword] = value;
    return undefined;
  };
}

function grouped<Group>(group: "constraints" | "annotations" | "identity", shapes: Record<keyof Group, Shape>) {
  return Object.entries<Shape>(shapes).map(([keyword, shape]): [string, KeywordReader] => [
    keyword,
    (node, value, _keyword, { budget }) => {
      if (!hasShape(value, shape, node, keyword, budget)) return shape.expected;
      node[group] ??= {};
      (node[group] as Record<string, unknown>)[keyword] = shape === COUNT ? Number(value) : value;
      return undefined;
    },
  ]);
}

function subschema(name: SubschemaField<ASTNode>, keyword: string = name): KeywordReader {
  const step = `/${keyword}`;
  return (node, value, _keyword, context) => {
    if (!isSchema(value)) return "a schema";
    node[name] = context.subschema(value, node.path + step, node);
    return undefined;
  };
}

function subschemaList(name: SubschemaField<ASTNode[]>): KeywordReader {
  return (node, value, keyword, context) => {
    if (!Array.isArray(value)) return "a list of schemas";
    const prefix = `${node.path}/${keyword}/`;
    node[name] = [...value].map((member, index) => context.subschema(member, prefix + index, node));
    return undefined;
  };
}

function subschemaMap(name: "properties" | "patternProperties" | "dependentSchemas" | "$defs" | "definitions") {
  const step = `/${name}/`;
  const read: KeywordReader = (node, value, _keyword, context) => {
    if (!isObject(value)) return "an object of schemas";
    const prefix = node.path + step;
    const members = new Map<string, ASTNode>();
    for (const key in value) {
      const member = hasOwn(value, key) ? value[key] : undefined;
      if (member !== undefined) members.set(key, context.subschema(member, prefix + escapeKey(key), node));
    }
    node[name] = members;
    return undefined;
  };
  return read;
}

const reference: KeywordReader = (node, value, keyword, context) => {
  if (typeof value !== "string") return STRING.expected;
  node[keyword as ReferenceKeyword] = context.reference(value, keyword as ReferenceKeyword, node);
  return undefined;
};

const type: KeywordReader = (node, value) => {
  const single = SINGLE_TYPES.get(value);
  if (single) node.types = single;
  else if (isListOf(value, (name) => SINGLE_TYPES.has(name))) {
    node.types = value as TypeName[];
    node.typeIsList = true;
  } else return `one of ${TYPE_NAMES.join(", ")}, or a list of them`;
  return undefined;
};

const singleItems = subschema("items");
const tupleItems = subschemaList("tupleItems");
const items: KeywordReader = (node, value, keyword, context) =>
  (Array.isArray(value) ? tupleItems : singleItems)(node, value, keyword, context);

const dependentRequired: KeywordReader = (node, value, keyword, { budget }) => {
  const entries = hasShape(value, OBJECT, node, keyword, budget) ? definedEntries(value as object) : undefined;
  if (!entries?.every(([, names]) => isStringList(names))) return "an object of lists of strings";
  node.dependentRequired = new Map(entries as [string, string[]][]);
  return undefined;
};

const dependencies: KeywordReader = (node, value, keyword, context) => {
  if (!isObject(value)) return "an object of schemas or lists of strings";
  const path = `${node.path}/${keyword}`;
  node.dependencies = new Map(
    definedEntries(value).map(([key, member]) => [
      key,
      hasShape(member, NAMES, node, keyword, context.budget)
        ? (member as string[])
        : context.subschema(member, appendPointer(path, key), node),
    ]),
  );
  return undefined;
};

/** The keywords of drafts 4 to 2020-12, with OpenAPI's `nullable` and `example`. */
export const KEYWORD_READERS: ReadonlyMap<string, KeywordReader> = new Map([
  ...Object.entries({
    type,
    nullable: field(BOOLEAN),
    enum: field(VALUES),
    const: field(VALUE),
    title: field(STRING),
    description: field(STRING),
    default: field(VALUE),
    properties: subschemaMap("properties"),
    required: field(NAMES),
    additionalProperties: subschema("additionalProperties"),
    patternProperties: subschemaMap("patternProperties"),
    propertyNames: subschema("propertyNames"),
    unevaluatedProperties: subschema("unevaluatedProperties"),
    dependentRequired,
    dependentSchemas: subschemaMap("dependentSchemas"),
    dependencies,
    items,
    prefixItems: subschemaList("prefixItems"),
    additionalItems: subschema("additionalItems"),
    unevaluatedItems: subschema("unevaluatedItems"),
    contains: subschema("contains"),
    contentSchema: subschema("contentSchema"),
    allOf: subschemaList("allOf"),
    anyOf: subschemaList("anyOf"),
    oneOf: subschemaList("oneOf"),
    not: subschema("not"),
    $ref: reference,
    $dynamicRef: reference,
    $recursiveRef: reference,
    $defs: subschemaMap("$defs"),
    definitions: subschemaMap("definitions"),
  }),
  ["if", subschema("ifSchema", "if")],
  ["then", subschema("thenSchema", "then")],
  ["else", subschema("elseSchema", "else")],
  ...grouped<Constraints>("constraints", {
    minimum: NUMBER,
    maximum: NUMBER,
    exclusiveMinimum: BOUND,
    exclusiveMaximum: BOUND,
    multipleOf: POSITIVE,
    minLength: COUNT,
    maxLength: COUNT,
    pattern: STRING,
    format: STRING,
    minItems: COUNT,
    maxItems: COUNT,
    uniqueItems: BOOLEAN,
    minContains: COUNT,
    maxContains: COUNT,
    minProperties: COUNT,
    maxProperties: COUNT,
  }),
  ...grouped<Annotations>("annotations", {
    examples: VALUES,
    example: VALUE,
    deprecated: BOOLEAN,
    readOnly: BOOLEAN,
    writeOnly: BOOLEAN,
    contentEncoding: STRING,
    contentMediaType: STRING,
    $comment: STRING,
  }),
  ...grouped<Identity>("identity", {
    $schema: STRING,
    $id: STRING,
    id: STRING,
    $anchor: STRING,
    $dynamicAnchor: STRING,
    $recursiveAnchor: BOOLEAN,
    $vocabulary: OBJECT,
  }),
]);
