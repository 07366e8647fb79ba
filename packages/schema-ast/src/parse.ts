import { DEFAULT_DIALECT, type Dialect, dialectOf } from "./dialect.ts";
import { describeValue, hasOwn, isObject, isSchema } from "./json.ts";
import { KEYWORD_READERS, type KeywordContext, type ReferenceKeyword, SINGLE_TYPES } from "./keywords.ts";
import { Budget } from "./limits.ts";
import { ASTNode, type Reference } from "./node.ts";
import { ParserError } from "./parser-error.ts";
import { appendPointer } from "./pointer.ts";
import { type PendingReference, resolveReferences } from "./references.ts";

/**
 * Reads a JSON Schema of draft 4 to 2020-12. A dangling reference or a malformed keyword is recorded on its node.
 * @throws ParserError if the value is not a schema at all, or is past a limit.
 */
export function parseSchema(schema: unknown): ASTNode {
  if (!isSchema(schema)) {
    const reason = `Expected a schema (an object, true or false), but got ${describeValue(schema)}`;
    throw new ParserError(reason, "", "not_a_schema");
  }
  const parser = new Parser();
  const root = parser.parse(schema, "", DEFAULT_DIALECT);
  if (parser.pending.length > 0) resolveReferences(root, parser);
  return root;
}

class Parser implements KeywordContext {
  readonly budget = new Budget();
  readonly pending: PendingReference[] = [];
  readonly embedded = new Map<string, { node: ASTNode; holder: ASTNode }>();
  hasIdentifiers = false;

  subschema(value: unknown, path: string, parent: ASTNode): ASTNode {
    // A reference may have led to this part of an unknown keyword before another led to the whole.
    const parsed = this.embedded.size > 0 ? this.embedded.get(path)?.node : undefined;
    if (parsed) this.embedded.delete(path);
    return parsed ?? this.parse(value, path, parent.dialect);
  }

  reference(written: string, keyword: ReferenceKeyword, owner: ASTNode): Reference {
    const reference: Reference = { written, target: undefined };
    this.pending.push({ reference, keyword, owner });
    return reference;
  }

  parse(value: unknown, path: string, inherited: Dialect): ASTNode {
    this.budget.count(path);
    if (typeof value === "boolean") return new ASTNode(value ? "true" : "false", path, value, inherited);
    if (!isObject(value)) {
      this.budget.measure(value, path);
      return new ASTNode("invalid", path, value, inherited);
    }
    const node = new ASTNode("keywords", path, value, dialectOf(value.$schema) ?? inherited);
    this.budget.enter(value, path);
    for (const keyword in value) if (hasOwn(value, keyword)) this.readKeyword(node, keyword, value[keyword]);
    this.budget.leave();
    if (node.identity && isIdentified(node)) this.hasIdentifiers = true;
    return node;
  }

  private readKeyword(node: ASTNode, keyword: string, value: unknown): void {
    if (value === undefined) return;
    // These two are most of all keywords in real schemas, and need no reader when well formed.
    if (keyword === "description" && typeof value === "string") {
      node.description = value;
      return;
    }
    if (keyword === "type") {
      node.types = SINGLE_TYPES.get(value);
      if (node.types) return;
    }
    const reader = keyword === "id" && node.dialect !== "draft-04" ? undefined : KEYWORD_READERS.get(keyword);
    if (reader) {
      const expected = reader(node, value, keyword, this);
      if (expected === undefined) return;
      node.malformed ??= [];
      node.malformed.push({ keyword, value, expected });
    } else {
      node.unknownKeywords ??= new Map();
      node.unknownKeywords.set(keyword, value);
    }
    // Consumers copy and print these values too, so the limits hold for them.
    this.budget.measure(value, appendPointer(node.path, keyword));
  }
}

function isIdentified({ identity = {} }: ASTNode): boolean {
  return Object.keys(identity).some((keyword) => keyword !== "$schema");
}
