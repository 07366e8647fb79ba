// Turns each row of the table of limits into rules.
import { appendPointer } from "@toolshape/schema-ast/internal";
import { LIMITS } from "../limits/index.ts";
import { fitsName, type Limit, type NameForm, type Restrictions } from "../limits/limit.ts";
import { PATTERN_FEATURES } from "../limits/patterns.ts";
import { hasKeyword, keywordsOf } from "../schema-document.ts";
import { quote } from "../values.ts";
import { CONSTRUCTS } from "./constructs.ts";
import { keywordHint, SAY_IN_WORDS } from "./hints.ts";
import { type Check, eachPattern, type Rule } from "./rule.ts";
import { limitLongEnum, limitRequestSize, limitSchemaSize } from "./sizes.ts";

/** `refuses` opens a message: "Gemini refuses". */
type CheckOf<Kind extends keyof Restrictions> = (restriction: Restrictions[Kind], refuses: string) => Check | Check[];

const inCode = (words: string[]): string => words.map((word) => `\`${word}\``).join(", ");

const CHECKS: { [Kind in keyof Restrictions]: CheckOf<Kind> } = {
  name: (form, refuses) => ({
    code: "invalid_name",
    summary: `The name, with the prefix, breaks this form: ${describeName(form)}.`,
    tool({ fullName }, report) {
      if (fullName === undefined || fitsName(fullName, form)) return;
      const message = `${refuses} the name ${quote(fullName, 140)} (${fullName.length} characters).`;
      report("name", message, `Rename the tool: ${describeName(form)}. The prefix counts.`);
    },
  }),
  propertyName: (form, refuses) => ({
    code: "invalid_property_name",
    summary: `A property of the root breaks this form: ${describeName(form)}.`,
    schema({ root }, report) {
      for (const [key, { path }] of root.properties ?? []) {
        if (!fitsName(key, form))
          report(path, `${refuses} this parameter's name.`, `Rename it: ${describeName(form)}.`);
      }
    },
  }),
  description: ({ min = 0, max = Infinity }, refuses) => {
    const fault = min > 0 ? "an empty description" : `a description of over ${max} characters`;
    return {
      code: "invalid_description",
      summary: `The tool has ${fault}.`,
      tool({ definition: { description } }, report) {
        if (typeof description !== "string" || (description.length >= min && description.length <= max)) return;
        const hint = min > 0 ? "Say what the tool does." : "Move details into the descriptions of its parameters.";
        report("description", `${refuses} ${fault}.`, hint);
      },
    };
  },
  keywords: (keywords, refuses) => ({
    code: "unsupported_keyword",
    summary: `One of ${inCode(keywords)}.`,
    node(node, report) {
      for (const keyword of keywords.filter((each) => hasKeyword(node, each))) {
        report(`${node.path}/${keyword}`, `${refuses} "${keyword}".`, keywordHint(keyword), keyword);
      }
    },
  }),
  onlyKeywords: (keywords, refuses) => ({
    code: "unsupported_keyword",
    summary: `A keyword other than ${inCode(keywords)}.`,
    node(node, report) {
      for (const keyword of Object.keys(keywordsOf(node)).filter((each) => !keywords.includes(each))) {
        const message = `${refuses} ${quote(keyword)}: its "parameters" has no field of that name.`;
        const hint = `${keywordHint(keyword)} Or send the schema as "parametersJsonSchema".`;
        report(appendPointer(node.path, keyword), message, hint, keyword);
      }
    },
  }),
  rootKeywords: (keywords, refuses) => ({
    code: "root_keyword",
    summary: `The root has one of ${inCode(keywords)}.`,
    schema({ root }, report) {
      for (const keyword of keywords.filter((each) => hasKeyword(root, each))) {
        const hint = "Move it under a property, or say the rule in the description and check it in the tool.";
        report("", `${refuses} "${keyword}" at the root.`, hint, keyword);
      }
    },
  }),
  beside: ({ keyword, others }, refuses) => ({
    code: "unsupported_composition",
    summary: `\`${keyword}\` stands beside ${others === "any" ? "any other keyword" : `one of ${inCode(others)}`}.`,
    node(node, report) {
      if (!node[keyword]) return;
      const isRefused = (other: string): boolean =>
        others === "any" ? other !== keyword && node.path !== "" : others.includes(other);
      const other = Object.keys(keywordsOf(node)).find(isRefused);
      if (other === undefined) return;
      const hint = keyword === "$ref" ? "Write the schema in place." : "Move the other keywords into each member.";
      report(`${node.path}/${keyword}`, `${refuses} "${keyword}" beside ${quote(other)}.`, hint);
    },
  }),
  onlyFormats: (formats, refuses) => ({
    code: "unsupported_format",
    summary: `A \`format\` other than ${formats.join(", ")}.`,
    node({ constraints: { format } = {}, path }, report) {
      if (format === undefined || formats.includes(format)) return;
      report(`${path}/format`, `${refuses} the format ${quote(format)}.`, SAY_IN_WORDS);
    },
  }),
  patterns: (names, refuses) => ({
    code: "unsupported_regex",
    summary: `A pattern has ${names.map((name) => PATTERN_FEATURES[name].words).join(", or ")}.`,
    node: eachPattern((pattern, path, report) => {
      const feature = names.map((name) => PATTERN_FEATURES[name]).find(({ isIn }) => isIn(pattern));
      const hint = "Write the pattern another way, or remove it and check the value in the tool.";
      if (feature) report(path, `${refuses} a pattern with ${feature.words}.`, hint);
    }),
  }),
  onlyValues: (kind, refuses) => ({
    code: "unsupported_value",
    summary: `An \`enum\`${kind === "scalars" ? " or `const`" : ""} holds other than ${kind}.`,
    node({ enum: values, const: constant, path }, report) {
      const isComposite = (value: unknown): boolean => typeof value === "object" && value !== null;
      const isRefused = kind === "strings" ? (value: unknown) => typeof value !== "string" : isComposite;
      const hint = "Give the type alone, name the values in the description, and check them in the tool.";
      if (values?.some(isRefused)) report(`${path}/enum`, `${refuses} values other than ${kind} in "enum".`, hint);
      if (kind === "scalars" && isComposite(constant))
        report(`${path}/const`, `${refuses} a "const" that is no scalar.`, hint);
    },
  }),
  strings: ({ matching, words }, refuses) => ({
    code: "unsupported_value",
    summary: `An \`enum\` or \`const\` holds a string with ${words}.`,
    node(node, report) {
      for (const keyword of ["enum", "const"] as const) {
        const values = keyword === "enum" ? node.enum : [node.const];
        if (!values?.some((value) => typeof value === "string" && matching.test(value))) continue;
        const hint = "Take a string, name the values in the description, and check them in the tool.";
        report(`${node.path}/${keyword}`, `${refuses} a string with ${words} in "${keyword}".`, hint);
      }
    },
  }),
  counts: ({ keywords, max }, refuses) => ({
    code: "unsupported_value",
    summary: `Above ${max}: ${inCode(keywords)}.`,
    node({ constraints, path }, report) {
      for (const keyword of keywords.filter((each) => (constraints?.[each] ?? 0) > max)) {
        report(`${path}/${keyword}`, `${refuses} a "${keyword}" above ${max}.`, SAY_IN_WORDS, keyword);
      }
    },
  }),
  constructs: (names, refuses) => names.map((name) => CONSTRUCTS[name](refuses)),
  schemaSize: limitSchemaSize,
  longEnum: limitLongEnum,
  requestSize: limitRequestSize,
};

export const LIMIT_RULES: Rule[] = LIMITS.flatMap(({ targets, by, severity, sources, ...restrictions }) => {
  const refuses = `${by} ${verbFor({ severity, sources })}`;
  return Object.entries(restrictions)
    .flatMap(([kind, restriction]) => CHECKS[kind as keyof Restrictions](restriction as never, refuses))
    .map((check): Rule => {
      const summary = severity === "warning" ? `${check.summary} ${refuses} that.` : check.summary;
      return { stage: "visibility", targets, severity, sources, ...check, summary };
    });
});

function verbFor({ severity, sources }: Pick<Limit, "severity" | "sources">): string {
  if (severity === "warning") return "may refuse";
  return sources.every(({ evidence }) => evidence === "reported") ? "is reported to refuse" : "refuses";
}

function describeName({ maxLength, punctuation, startsWithLetter }: NameForm): string {
  const marks = Array.from(punctuation ?? "", (mark) => `"${mark}"`).join(" ");
  return [
    maxLength && `at most ${maxLength} characters`,
    punctuation && `only letters, digits and ${marks}`,
    startsWithLetter && 'a letter or "_" first',
  ]
    .filter(Boolean)
    .join(", ");
}
