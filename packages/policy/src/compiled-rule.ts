import { createHash } from "node:crypto";
import { type Ruling, stringifyJson, ToolError, type Why } from "@toolshape/schema-ast";
import { canonicalJson, messageOf, qualifiedName } from "@toolshape/schema-ast/internal";
import type { CompileCondition, Condition } from "./condition.ts";
import { conditionInWords } from "./in-words.ts";
import { type Named, ToolMatcher } from "./patterns.ts";
import { patternsOf, type Rule } from "./rule.ts";

const MAX_NAMED_READS = 5;

const always: Condition = () => true;
const never: Condition = () => false;

/** A rule with its place in the list, ready to be tried on calls. */
export class CompiledRule {
  readonly rule: Rule;
  readonly label: string;
  readonly readsArguments: boolean;
  readonly followsReads: boolean;
  private when: Condition | undefined;
  private unless: Condition | undefined;
  /** Whether `after` means a tool, by its name. */
  private readonly isMeant = new Map<string, boolean>();

  constructor(rule: Rule, index: number) {
    this.rule = rule;
    this.label = rule.name === undefined ? `rule ${index + 1}` : `rule ${JSON.stringify(rule.name)}`;
    this.readsArguments = (rule.when ?? rule.unless) !== undefined;
    this.followsReads = rule.after !== undefined;
  }

  /** Whether `when` and `unless` let the rule match, or `undefined` if they cannot say. */
  fits(args: unknown, compile: CompileCondition): boolean | undefined {
    const { rule } = this;
    this.when ??= rule.when === undefined ? always : compile(rule.when, false);
    const holds = this.when(args);
    if (holds === false) return false;
    this.unless ??= rule.unless === undefined ? never : compile(rule.unless, true);
    const isExempt = this.unless(args);
    return isExempt === undefined ? undefined : !isExempt && holds;
  }

  /** Whether `after` names this tool. */
  follows(read: Named): boolean {
    const name = qualifiedName(read);
    const isMeant =
      this.isMeant.get(name) ??
      patternsOf(this.rule.after).some((pattern) => new ToolMatcher([read]).restricted(pattern).length > 0);
    this.isMeant.set(name, isMeant);
    return isMeant;
  }

  /** The rule as one sentence, given what its action comes to for the tool. */
  terms(action: "allow" | Ruling["action"]): string {
    const { when, unless, callers, after, approvers } = this.rule;
    const approval = approvers ? `approval by somebody else with ${stringifyJson(approvers)}` : "the user's approval";
    const verb = { allow: "allows this call", deny: "forbids this call", ask: `wants ${approval}` }[action];
    const conditions = [
      callers && `for callers with ${stringifyJson(callers)}`,
      after && `once ${patternsOf(after).join(" or ")} has been read`,
      when !== undefined && `when ${conditionInWords(when)}`,
      unless !== undefined && `unless ${conditionInWords(unless)}`,
    ].filter(Boolean);
    return `${[this.label, verb, conditions.join(", ")].join(" ").trimEnd()}.`;
  }

  /** @param reads are all of the caller's. */
  ruling(action: Ruling["action"], reads: readonly Named[] = []): Ruling {
    const { rule, label } = this;
    const ruleId = createHash("sha256").update(canonicalJson(rule)).digest("base64url").slice(0, 16);
    const why: Why = { ruleId, rule: label, reason: this.terms(action) };
    if (rule.approvers) why.approvers = rule.approvers;
    if (!this.followsReads) return { action, why };
    const read = reads.filter((each) => this.follows(each)).map(qualifiedName);
    const more = read.length > MAX_NAMED_READS ? ` and ${read.length - MAX_NAMED_READS} more` : "";
    const reason = `${why.reason} What was read: ${read.slice(0, MAX_NAMED_READS).join(", ")}${more}.`;
    return { action, why: { ...why, read, reason } };
  }

  /** @throws ToolError always. */
  cannotEvaluate(cause: unknown): never {
    const message = `${this.label} cannot be evaluated, so it denies the call. ${messageOf(cause)}`;
    throw new ToolError(message, { effect: "none" });
  }
}
