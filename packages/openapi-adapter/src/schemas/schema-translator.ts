// biome-ignore-all lint/suspicious/noThenProperty: `then` is a keyword here, and never holds a function
import { type ASTNode, ignoresRefSiblings, parseSchema, type Reference } from "@toolshape/schema-ast";
import { appendPointer, isObject, isUnicodePattern, splitPointer } from "@toolshape/schema-ast/internal";
import { describeDangling, type Entry, keysOf, type OpenApiDocument, type Warn } from "../document/document.ts";
import { Definitions } from "./definitions.ts";
import { familyOf, isAssembled, isMarked } from "./family.ts";
import { constraintsOf, shapeOf, withItemValues } from "./own-keywords.ts";
import { defined, isAnything, type Schema, union } from "./schema.ts";

/** A fault in one of these changes nothing about the values that a schema admits. */
const LABELS = ["id", "$id", "title", "description", "examples"];

/**
 * Turns a document's schemas into a tool's. A request keeps every rule. A response keeps its types and enums but no
 * bounds, and its objects are open: a living API outgrows its document.
 */
export class SchemaTranslator {
  readonly definitions = new Definitions();
  readonly document: OpenApiDocument;
  private readonly isRequest: boolean;
  private readonly warn: Warn;

  constructor(document: OpenApiDocument, direction: "request" | "response", warn: Warn) {
    this.document = document;
    this.isRequest = direction === "request";
    this.warn = warn;
  }

  /** Its references lead to `definitions`. */
  translate(source: unknown): Schema {
    return isObject(source) || source === false ? this.translateNode(parseSchema(source)) : {};
  }

  /** `outerFamily` is given for a member of an `allOf`. */
  private translateNode(node: ASTNode, outerFamily?: Entry[]): Schema {
    this.reportFaults(node);
    if (node.form !== "keywords") return node.form === "false" ? { not: {} } : {};
    const family = outerFamily ?? familyOf(this.document, node.source);
    if (node.$ref && ignoresRefSiblings(node.dialect)) return this.reference(node.$ref, family);
    let schema = defined({
      ...shapeOf(node, !this.isRequest || !this.document.hasJsonSchemas),
      ...this.structureOf(node, family),
      ...this.compositionOf(node, family),
      ...(this.isRequest && this.rulesOf(node, family)),
    });
    schema = withItemValues(schema);
    const [only, ...others] = schema.allOf ?? [];
    // This is how documents before 3.1 put a description beside a reference.
    if (only && others.length === 0 && Object.keys(schema).length === 1) schema = only;
    if (node.nullable || node.unknownKeywords?.get("x-nullable") === true) schema = union([schema, { type: "null" }]);
    const { description, default: byDefault, annotations: { deprecated, readOnly, writeOnly } = {} } = node;
    const annotations = {
      description,
      default: this.isRequest ? byDefault : undefined,
      deprecated,
      readOnly,
      writeOnly,
    };
    return { ...schema, ...defined(annotations) };
  }

  private structureOf(node: ASTNode, family: Entry[]): Schema {
    // A property that only travels the other way is not required this way.
    const otherWay = this.isRequest ? "readOnly" : "writeOnly";
    const required = [...new Set(node.required)].filter((key) => !isMarked(this.document, family, key, otherWay));
    const others = node.patternProperties && !this.isRequest ? undefined : this.one(node.additionalProperties);
    const isClosed = node.additionalProperties?.form === "false";
    // To `unevaluatedProperties`, even `additionalProperties: true` says something.
    const keepsAll = this.isRequest && this.document.hasJsonSchemas;
    return {
      properties: this.byKey(this.propertiesOf(node)),
      required: required.length > 0 ? required : undefined,
      additionalProperties: isClosed || !others || (isAnything(others) && !keepsAll) ? undefined : others,
      prefixItems: (node.prefixItems ?? node.tupleItems)?.map((item) => this.translateNode(item)),
      items:
        this.one(node.tupleItems ? node.additionalItems : node.items) ??
        (node.types?.includes("array") ? {} : undefined),
    };
  }

  /** DigitalOcean, among others, gives a whole map of properties by reference. */
  private propertiesOf({ properties }: ASTNode): Map<string, ASTNode> | undefined {
    const written = properties?.get("$ref")?.source;
    const target = typeof written === "string" && this.document.at(written);
    if (!isObject(target)) return properties;
    const others = [...(properties ?? [])].filter(([key]) => key !== "$ref");
    return new Map([
      ...Object.keys(target).map((key) => [key, parseSchema({ $ref: appendPointer(written as string, key) })] as const),
      ...others,
    ]);
  }

  private compositionOf(node: ASTNode, family: Entry[]): Schema {
    const parts = [
      ...[node.$ref, node.$dynamicRef, node.$recursiveRef].flatMap((each) =>
        each ? [this.reference(each, family)] : [],
      ),
      ...(node.allOf ?? []).map((member) => this.translateNode(member, family)),
    ];
    const [anyOf, oneOf] = [node.anyOf, node.oneOf].map((members) => members?.map((each) => this.translateNode(each)));
    const listsVariants = !this.isRequest || (node.oneOf && this.areVariants(node.oneOf));
    if (oneOf && listsVariants && anyOf) parts.push({ anyOf: oneOf });
    const reference = node.$ref && Object.keys(parts[0] ?? {}).join() === "$ref" ? parts.shift() : undefined;
    const allOf = parts.filter((part) => Object.keys(part).length > 0);
    return {
      ...reference,
      allOf: allOf.length > 0 ? allOf : undefined,
      anyOf: anyOf ?? (listsVariants ? oneOf : undefined),
      oneOf: listsVariants ? undefined : oneOf,
    };
  }

  /**
   * Documents list variants that overlap under `oneOf`, and read strictly it would refuse what the API takes. Members
   * that are mere rules, as in `oneOf: [{ required: [a] }, { required: [b] }]`, do mean exactly one.
   */
  private areVariants(members: ASTNode[]): boolean {
    if (!this.document.hasJsonSchemas)
      return members.some((each) => each.types ?? each.$ref ?? each.allOf ?? each.properties);
    return members.every((each) => each.types ?? each.$ref ?? each.allOf);
  }

  /** What only a request is held to. */
  private rulesOf(node: ASTNode, family: Entry[]): Schema {
    const dependencies = [node.dependencies, node.dependentRequired, node.dependentSchemas].flatMap((each) => [
      ...(each ?? []),
    ]);
    const keys = dependencies.filter(([, needed]) => Array.isArray(needed));
    const schemas = dependencies.filter(([, needed]) => !Array.isArray(needed)) as [string, ASTNode][];
    const readsPatterns = [...(node.patternProperties?.keys() ?? [])].every(isUnicodePattern);
    const isClosed = node.additionalProperties?.form === "false" && !isAssembled(family);
    return {
      ...constraintsOf(node),
      ...(isClosed && { additionalProperties: false }),
      ...(readsPatterns
        ? { patternProperties: this.byKey(node.patternProperties) }
        : { additionalProperties: undefined }),
      dependentRequired: keys.length > 0 ? Object.fromEntries(keys) : undefined,
      dependentSchemas: this.byKey(new Map(schemas)),
      propertyNames: this.one(node.propertyNames),
      unevaluatedProperties: this.one(node.unevaluatedProperties),
      unevaluatedItems: this.one(node.unevaluatedItems),
      contains: this.one(node.contains),
      not: this.one(node.not),
      if: this.one(node.ifSchema),
      then: this.one(node.thenSchema),
      else: this.one(node.elseSchema),
    };
  }

  private reference({ written, target, alternatives = [] }: Reference, family: Entry[]): Schema {
    // A schema may define what it refers to. Anything else stands elsewhere in the document.
    if (!target) return this.component(written, family);
    const referenceTo = (node: ASTNode): Schema => {
      const name = splitPointer(node.path).at(-1) ?? "schema";
      return { $ref: this.definitions.referenceTo(node, name, () => this.translateNode(node)) };
    };
    return union([target, ...alternatives].map(referenceTo));
  }

  private component(written: string, family: Entry[]): Schema {
    const source = this.document.at(written);
    if (source === undefined) {
      this.warn("unresolved_ref", `${describeDangling(written)} Its schema admits any value.`);
      return {};
    }
    const name = keysOf(written).at(-1) ?? "";
    const isClosed = (): boolean => familyOf(this.document, source).some((each) => each.additionalProperties === false);
    if (this.isRequest && isAssembled(family) && isClosed()) {
      // A closed parent would forbid its child's properties, so the child refers to an open copy of it.
      const open = (): Schema => this.translateNode(parseSchema(source), family);
      return { $ref: this.definitions.referenceTo(`open ${written}`, `${name}Base`, open) };
    }
    const identity = isObject(source) ? source : written;
    return { $ref: this.definitions.referenceTo(identity, name, () => this.translate(source)) };
  }

  private one(node: ASTNode | undefined): Schema | undefined {
    return node && this.translateNode(node);
  }

  private byKey(nodes: Map<string, ASTNode> | undefined): Record<string, Schema> | undefined {
    return nodes?.size
      ? Object.fromEntries(Array.from(nodes, ([key, node]) => [key, this.translateNode(node)]))
      : undefined;
  }

  private reportFaults({ form, path, malformed = [] }: ASTNode): void {
    if (form === "invalid")
      this.warn("invalid_schema", `What stands at ${path} of a schema is none, so it admits any value.`);
    for (const { keyword, value, expected } of malformed) {
      // A parameter of Swagger 2 is its own schema, and has both of these.
      const isOfSwagger = value === "file" || (keyword === "required" && typeof value === "boolean");
      if (isOfSwagger || LABELS.includes(keyword)) continue;
      this.warn("invalid_schema", `${path}/${keyword} of a schema is not ${expected}, and is passed over.`);
    }
  }
}
