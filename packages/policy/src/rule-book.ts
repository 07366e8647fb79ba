import type { Tool, ToolContext, ToolGuard } from "@toolshape/schema-ast";
import { isPlainData, toExactJsonValue } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { claimsOf } from "@toolshape/store/internal";
import { assertRules } from "./check-rules.ts";
import { claimLeftOut, matchesClaims, namesPeople } from "./claims.ts";
import { CompiledRule } from "./compiled-rule.ts";
import { type CompileCondition, loadConditions } from "./condition.ts";
import type { ToolMatcher } from "./patterns.ts";
import type { Read, Reads } from "./reads.ts";
import { actionOn, hasConditions, patternsOf, type Rule, rulesByTool } from "./rule.ts";

const MAX_TERMS = 8;
const OTHER_TYPE = "An argument has another type than its condition speaks of.";

/** A call that is being decided, with what has been found out for it so far. */
interface Trial {
  tool: Tool;
  args: unknown;
  context: ToolContext;
  /** Those whose `callers` may match, last first. */
  rules: CompiledRule[];
  /** The arguments as JSON. */
  sent: unknown;
  reads: Read[] | undefined;
}

/** One list of rules, matched against one list of tools. */
export class RuleBook {
  readonly source: readonly Rule[];
  private readonly byTool = new Map<Tool, CompiledRule[]>();
  /** Each tool's rules for the caller of the run that called it last. */
  private readonly forRun = new Map<Tool, { runId: string; auth: unknown; rules: CompiledRule[] }>();
  /** The tools that some rule's `after` names. */
  private readonly watched: Set<Tool>;
  private readonly reads: Reads;
  private compile: CompileCondition | undefined;
  private loading: Promise<unknown> | undefined;

  /** @throws TypeError if a rule is malformed. */
  constructor(rules: readonly Rule[], matcher: ToolMatcher<Tool>, reads: Reads) {
    assertRules(rules);
    this.source = rules;
    this.reads = reads;
    const compiled = new Map(rules.map((rule, index) => [rule, new CompiledRule(rule, index)]));
    // Only "allow" lifts an earlier rule. "deny-writes" says nothing of a tool that it spares.
    const applies = (tool: Tool, rule: Rule): boolean => rule.action === "allow" || actionOn(tool, rule) !== "allow";
    for (const [tool, own] of rulesByTool(rules, matcher, applies)) {
      // Such a rule has no earlier one to lift.
      while (own.at(-1)?.action === "allow") own.pop();
      if (own.length > 0)
        this.byTool.set(
          tool,
          own.map((rule) => compiled.get(rule) as CompiledRule),
        );
    }
    const patterns = new Set(rules.flatMap(({ after }) => patternsOf(after)));
    this.watched = new Set([...patterns].flatMap((pattern) => matcher.restricted(pattern)));
  }

  bearsOn(tool: Tool): boolean {
    return this.byTool.has(tool) || this.watched.has(tool);
  }

  forbidsAll(tool: Tool): boolean {
    return this.holdsForAll(tool, (rule) => actionOn(tool, rule) === "deny");
  }

  describe(tool: Tool): Pick<ToolGuard, "terms" | "mayAsk" | "alwaysAsks" | "followsReads"> {
    const rules = this.byTool.get(tool) ?? [];
    // Every caller reads these.
    const told = rules.filter(({ rule }) => !namesPeople(rule.callers));
    const terms = told.slice(0, MAX_TERMS).map((each) => each.terms(actionOn(tool, each.rule)));
    if (told.length > MAX_TERMS) terms.push(`${told.length - MAX_TERMS} more rules apply.`);
    if (told.length < rules.length) terms.unshift("Some users have rules of their own.");
    return {
      terms: terms.map((text, index) => (index === 0 ? text.replace(/^rule/, "Rule") : `Otherwise ${text}`)),
      mayAsk: rules.some(({ rule }) => actionOn(tool, rule) === "ask"),
      alwaysAsks: this.holdsForAll(tool, (rule) => rule.action !== "allow" && !rule.approvers),
      followsReads: this.watched.has(tool) || rules.some(({ followsReads }) => followsReads),
    };
  }

  noteAnswer(tool: Tool, { auth, runId }: ToolContext): Promise<void> | undefined {
    return this.watched.has(tool) ? this.reads.note(callerOf(auth), [tool], runId) : undefined;
  }

  decide(tool: Tool, args: unknown, context: ToolContext): ReturnType<ToolGuard["decide"]> {
    const rules = this.rulesFor(tool, context);
    return this.tryFrom(0, { tool, args, context, rules, sent: undefined, reads: undefined });
  }

  /** Whether each call of the tool is decided by a rule that passes the test. */
  private holdsForAll(tool: Tool, test: (rule: Rule) => boolean): boolean {
    const rules = this.byTool.get(tool)?.map(({ rule }) => rule) ?? [];
    return !rules.every(hasConditions) && rules.every(test);
  }

  private rulesFor(tool: Tool, { auth, runId }: ToolContext): CompiledRule[] {
    const known = this.forRun.get(tool);
    if (known && known.runId === runId && known.auth === auth) return known.rules;
    const claims = auth && claimsOf(auth);
    const all = this.byTool.get(tool) ?? [];
    const rules = all.filter(
      ({ rule: { callers } }) => !callers || matchesClaims(callers, claims) || claimLeftOut(callers, claims),
    );
    if (runId !== undefined) this.forRun.set(tool, { runId, auth, rules });
    return rules;
  }

  /** It waits only where a rule needs the validator loaded, or the store. */
  private tryFrom(start: number, trial: Trial): ReturnType<ToolGuard["decide"]> {
    const { rules, reads } = trial;
    for (let at = start; at < rules.length; at++) {
      const rule = rules[at] as CompiledRule;
      if (rule.readsArguments && !this.compile) return this.tryAfter(this.load(), at, trial);
      const fits = !rule.readsArguments || this.fits(rule, trial);
      if (fits === false) continue;
      if (rule.followsReads) {
        if (!reads) return this.tryAfter(this.reads.listForCall(trial.context), at, trial);
        if (reads.length === 0 || !reads.some((read) => rule.follows(read))) continue;
      }
      if (fits === undefined) rule.cannotEvaluate(OTHER_TYPE);
      const { callers } = rule.rule;
      const leftOut = callers && claimLeftOut(callers, claimsOf(trial.context.auth ?? {}));
      if (leftOut) rule.cannotEvaluate(`The caller's token does not list their ${leftOut}.`);
      const action = actionOn(trial.tool, rule.rule);
      return action === "allow" ? undefined : rule.ruling(action, reads);
    }
    return undefined;
  }

  private tryAfter(waiting: Promise<Read[] | undefined>, at: number, trial: Trial): ReturnType<ToolGuard["decide"]> {
    return waiting.then(
      (reads = trial.reads) => this.tryFrom(at, { ...trial, reads }),
      (cause) => (trial.rules[at] as CompiledRule).cannotEvaluate(cause),
    );
  }

  private fits(rule: CompiledRule, trial: Trial): boolean | undefined {
    try {
      // A tool's own check may have made a `Date` of a string.
      trial.sent ??= isPlainData(trial.args, isDefined) ? trial.args : toExactJsonValue(trial.args);
      return rule.fits(trial.sent, this.compile as CompileCondition);
    } catch (cause) {
      return rule.cannotEvaluate(cause);
    }
  }

  private async load(): Promise<undefined> {
    this.loading ??= loadConditions().then((compile) => {
      this.compile = compile;
    });
    await this.loading;
  }
}

const isDefined = (value: unknown): boolean => value !== undefined;
