import { Ajv2020, type CodeKeywordDefinition, type KeywordDefinition } from "ajv/dist/2020.js";
import { COLLECTIONS, sizeOfCollection } from "./collections.ts";
import { type Integers, ownKeywords, tested } from "./keywords.ts";
import { compilePattern } from "./pattern.ts";
import { admitsTypeOf, entriesOf, type Key, partsOf, propertyOf, type Schema, unionsOf } from "./schema.ts";

type Test = (value: unknown) => boolean;

interface MatcherOptions {
  integers: Integers;
  /** Slower, and needed only where a schema names a key that every object inherits. */
  ownProperties: boolean;
  /** The members of a larger collection, such as `properties`, are compiled only as values need them. */
  maxCompiledTogether?: number;
}

const WHOLE_VALUE_KEYWORD = /^(types|enum|pattern|multipleOf|uniqueItems|contains|not|(min|max|exclusive)\w+)$/;

/** Tests values against the parts of one schema, compiling each part when it is first needed. */
export class Matcher {
  private readonly ajv: Ajv2020;
  private readonly tests = new Map<Schema, Test>();
  private readonly ownAssertions = new Map<Schema, Schema>();
  private readonly patterns = new Map<string, RegExp>();

  constructor({ integers, ownProperties, maxCompiledTogether = 200 }: MatcherOptions) {
    this.ajv = new Ajv2020({
      meta: false,
      validateSchema: false,
      strict: false,
      messages: false,
      logger: false,
      ownProperties,
      loopRequired: 20,
      code: { optimize: false, regExp: Object.assign((source: string) => this.pattern(source), { code: "" }) },
    });
    // While Ajv tracks what is evaluated, `anyOf` tries every member, and it still miscounts under `if` and `contains`.
    this.ajv.opts.unevaluated = false;
    const keywords: KeywordDefinition[] = [
      ...ownKeywords(integers),
      tested("reference", (target: () => Schema) => {
        let test: Test | undefined;
        return (value) => {
          test ??= this.testFor(target());
          return test(value);
        };
      }),
      ...["unevaluatedProperties", "unevaluatedItems"].map((keyword) =>
        tested(
          keyword,
          (_rest, owner) => (value) =>
            this.unevaluated(owner, value).every(([, entry, rest]) => this.accepts(rest, entry)),
        ),
      ),
    ];
    for (const [keyword, holds] of Object.entries(COLLECTIONS)) {
      const together = this.ajv.getKeyword(keyword) as CodeKeywordDefinition;
      const apart = tested(keyword, (_members, owner) => (value) => holds(owner as Required<Schema>, value, this));
      keywords.push({
        ...together,
        // Ajv's error names a variable of its own code.
        error: undefined,
        code(context): void {
          const isLarge = sizeOfCollection(context.parentSchema as Schema, keyword) > maxCompiledTogether;
          (isLarge ? apart : together).code(context);
        },
      });
    }
    for (const definition of keywords) {
      this.ajv.removeKeyword(definition.keyword as string).addKeyword(definition);
    }
  }

  accepts(schema: Schema, value: unknown): boolean {
    // A value of another type is not worth compiling for.
    return (this.tests.has(schema) || admitsTypeOf(schema, value)) && this.testFor(schema)(value);
  }

  testFor(schema: Schema): Test {
    let test = this.tests.get(schema);
    if (!test) {
      test = this.ajv.compile(schema);
      this.tests.set(schema, test);
    }
    return test;
  }

  /** Whether the value passes the keywords that speak of it as a whole, whatever its entries are. */
  acceptsWhole(schema: Schema, value: unknown): boolean {
    let own = this.ownAssertions.get(schema);
    if (!own) {
      own = Object.fromEntries(Object.entries(schema).filter(([keyword]) => WHOLE_VALUE_KEYWORD.test(keyword)));
      this.ownAssertions.set(schema, own);
    }
    return this.accepts(own, value);
  }

  /** The schemas that one schema applies to an entry. */
  schemasAt(schema: Schema, key: Key): Schema[] {
    if (typeof key === "number") {
      const item = schema.prefixItems?.[key] ?? schema.items;
      return item ? [item] : [];
    }
    const patterned = this.patternsAt(schema, key);
    const declared = propertyOf(schema, key);
    if (declared) return [declared, ...patterned];
    return patterned.length === 0 && schema.additionalProperties ? [schema.additionalProperties] : patterned;
  }

  /** The schemas of the patterns that match a key. */
  patternsAt({ patternProperties = {} }: Schema, key: string): Schema[] {
    return Object.entries(patternProperties)
      .filter(([source]) => this.pattern(source).test(key))
      .map(([, member]) => member);
  }

  /** The `then` or `else` that applies to a value. */
  branchFor(schema: Schema, value: unknown): Schema | undefined {
    return schema.if && (this.accepts(schema.if, value) ? schema.then : schema.else);
  }

  /** The entries that are left for a schema's `unevaluatedProperties` or `unevaluatedItems`, each with that schema. */
  unevaluated(owner: Schema, value: unknown): [Key, unknown, Schema][] {
    const keyword = Array.isArray(value) ? "unevaluatedItems" : "unevaluatedProperties";
    const rest = owner[keyword];
    if (!rest) return [];
    const applied = this.appliedTo(owner, value);
    if (applied.some((part) => part !== owner && part[keyword])) return [];
    const evaluates = (part: Schema, key: Key, entry: unknown): boolean =>
      this.schemasAt(part, key).length > 0 ||
      (typeof key === "number" && part.contains !== undefined && this.accepts(part.contains, entry));
    return [...entriesOf(value)]
      .filter(([key, entry]) => !applied.some((part) => evaluates(part, key, entry)))
      .map(([key, entry]) => [key, entry, rest]);
  }

  /** A schema's parts, with those of each union member and condition that holds for the value. */
  appliedTo(schema: Schema, value: unknown): Schema[] {
    const applied = new Set(partsOf(schema));
    for (const part of applied) {
      const holding = [...unionsOf(part).flat(), part.if].filter((member) => member && this.accepts(member, value));
      for (const member of [...holding, this.branchFor(part, value)]) {
        for (const inner of member ? partsOf(member) : []) applied.add(inner);
      }
    }
    return [...applied];
  }

  private pattern(source: string): RegExp {
    const pattern = this.patterns.get(source) ?? (compilePattern(source) as RegExp);
    this.patterns.set(source, pattern);
    return pattern;
  }
}
