import { createHash } from "node:crypto";
import { type JSONSchema, type Ruling, stringifyJson, type Why } from "@toolshape/schema-ast";
import { canonicalJson, qualifiedName } from "@toolshape/schema-ast/internal";
import type { CompileCondition, Condition } from "./condition.ts";
import { ToolMatcher } from "./patterns.ts";
import type { Read } from "./reads.ts";
import { patternsOf, type Rule } from "./rule.ts";

const MAX_SCHEMA_CHARACTERS = 400;
const MAX_NAMED_READS = 5;

/** A rule with its place in the list, ready to be tried on calls. */
export interface CompiledRule extends Rule {
  label: string;
  /** Whether `when` and `unless` let the rule match, or `undefined` if they cannot say. */
  fits(args: unknown, compile: CompileCondition): boolean | undefined;
  /** Those of the reads that `after` means. */
  among(reads: Read[]): string[];
}

export function compileRule(rule: Rule, index: number): CompiledRule {
  const after = patternsOf(rule.after);
  const isMeant = new Map<string, boolean>();
  let when: Condition | undefined;
  let unless: Condition | undefined;
  return {
    ...rule,
    label: rule.name === undefined ? `rule ${index + 1}` : `rule ${JSON.stringify(rule.name)}`,
    fits(args, compile) {
      when ??= rule.when === undefined ? () => true : compile(rule.when);
      unless ??= rule.unless === undefined ? () => false : compile(rule.unless);
      const holds = when(args);
      if (holds === false) return false;
      const isExempt = unless(args);
      return isExempt === undefined ? undefined : !isExempt && holds;
    },
    among: (reads) =>
      reads.flatMap((read) => {
        const name = qualifiedName(read);
        if (!isMeant.has(name)) {
          const matcher = new ToolMatcher([read]);
          isMeant.set(
            name,
            after.some((pattern) => matcher.restricted(pattern).length > 0),
          );
        }
        return isMeant.get(name) ? name : [];
      }),
  };
}

/** The rule as one sentence, given what its action comes to for the tool. */
export function termsOf(rule: CompiledRule, action: "allow" | Ruling["action"]): string {
  const { label, when, unless, callers, after, approvers } = rule;
  const approval = approvers ? `approval by somebody else with ${stringifyJson(approvers)}` : "the user's approval";
  const verb = { allow: "allows this call", deny: "forbids this call", ask: `wants ${approval}` }[action];
  const conditions = [
    callers && `for callers with ${stringifyJson(callers)}`,
    after && `once ${patternsOf(after).join(" or ")} has been read`,
    when !== undefined && `when the arguments match ${shown(when)}`,
    unless !== undefined && `unless the arguments match ${shown(unless)}`,
  ].filter(Boolean);
  return `${[label, verb, conditions.join(", ")].join(" ").trimEnd()}.`;
}

export function rulingBy(rule: CompiledRule, action: Ruling["action"], read: string[] | undefined): Ruling {
  const { label, fits, among, ...written } = rule;
  const ruleId = createHash("sha256").update(canonicalJson(written)).digest("base64url").slice(0, 16);
  const why: Why = { ruleId, rule: label, reason: termsOf(rule, action) };
  if (rule.approvers) why.approvers = rule.approvers;
  if (!read) return { action, why };
  const more = read.length > MAX_NAMED_READS ? ` and ${read.length - MAX_NAMED_READS} more` : "";
  const reason = `${why.reason} What was read: ${read.slice(0, MAX_NAMED_READS).join(", ")}${more}.`;
  return { action, why: { ...why, read, reason } };
}

function shown(schema: JSONSchema): string {
  const json = stringifyJson(schema) as string;
  return json.length <= MAX_SCHEMA_CHARACTERS ? json : `${json.slice(0, MAX_SCHEMA_CHARACTERS)}…`;
}
