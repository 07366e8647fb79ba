import { type Ruling, type Tool, type ToolContext, ToolError, type ToolGuard } from "@toolshape/schema-ast";
import { isPlainData, messageOf, toExactJsonValue, withFields } from "@toolshape/schema-ast/internal";
import { callerOf, type Store } from "@toolshape/store";
import { claimsOf } from "@toolshape/store/internal";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { assertRules } from "./check-rules.ts";
import { matchesClaims } from "./claims.ts";
import { type CompiledRule, compileRule, rulingBy, termsOf } from "./compiled-rule.ts";
import { type CompileCondition, loadConditions } from "./condition.ts";
import { ToolMatcher } from "./patterns.ts";
import { type Read, type Reads, readsIn } from "./reads.ts";
import { actionOn, hasConditions, patternsOf, type Rule, rulesByTool } from "./rule.ts";

/** A list, or a function that gives the current one: the same array until the rules change. */
export type Rules = readonly Rule[] | (() => readonly Rule[]);

const MAX_TERMS = 8;
const OTHER_TYPE = "An argument has another type than its condition speaks of.";

export function currentRules(rules: Rules): readonly Rule[] {
  return typeof rules === "function" ? rules() : rules;
}

/**
 * The tools, each with the `guard` by which `callTool` decides its calls. One whose every call is denied is left out.
 * @param store holds what callers have read.
 * @throws TypeError if a rule is malformed.
 */
export function applyRules(given: readonly Tool[], rules: Rules, store: Store): Tool[] {
  const identifiers = assignIdentifiers(given);
  // Leaving a tool out must not hand its name to another.
  const tools = given.map((tool, index) => withFields(tool, { identifier: identifiers[index] }));
  const matcher = new ToolMatcher(tools);
  const reads = readsIn(store);
  const first = new RuleBook(currentRules(rules), matcher, reads);
  let latest = first;
  // A script keeps the tools that it started with, and a rule that came later must hold for those too.
  function book(): RuleBook {
    const current = currentRules(rules);
    if (current !== latest.source) latest = new RuleBook(current, matcher, reads);
    return latest;
  }

  const offered = tools.filter((tool) => !first.forbidsAll(tool));
  for (const tool of offered) {
    if (typeof rules !== "function" && !first.bearsOn(tool)) continue;
    tool.guard = {
      ...first.describe(tool),
      decide: (args, context) => book().decide(tool, args, context),
      noteAnswer: (context) => book().noteAnswer(tool, context),
    };
  }
  return offered;
}

/** One list of rules, matched against one list of tools. */
class RuleBook {
  readonly source: readonly Rule[];
  private readonly byTool: Map<Tool, CompiledRule[]>;
  /** The tools that some rule's `after` names. */
  private readonly watched: Set<Tool>;
  private readonly reads: Reads;
  private compile: CompileCondition | undefined;
  private loading: Promise<unknown> | undefined;

  constructor(rules: readonly Rule[], matcher: ToolMatcher<Tool>, reads: Reads) {
    assertRules(rules);
    this.source = rules;
    this.reads = reads;
    // Only "allow" lifts an earlier rule. "deny-writes" says nothing of a tool that it spares.
    const applies = (tool: Tool, rule: Rule): boolean => rule.action === "allow" || actionOn(tool, rule) !== "allow";
    this.byTool = rulesByTool(rules.map(compileRule), matcher, applies);
    for (const [tool, own] of this.byTool) {
      // Such a rule has no earlier one to lift.
      while (own.at(-1)?.action === "allow") own.pop();
      if (own.length === 0) this.byTool.delete(tool);
    }
    const patterns = new Set(rules.flatMap(({ after }) => patternsOf(after)));
    this.watched = new Set([...patterns].flatMap((pattern) => matcher.restricted(pattern)));
  }

  bearsOn(tool: Tool): boolean {
    return this.byTool.has(tool) || this.watched.has(tool);
  }

  forbidsAll(tool: Tool): boolean {
    const rules = this.byTool.get(tool) ?? [];
    return !rules.every(hasConditions) && rules.every((rule) => actionOn(tool, rule) === "deny");
  }

  describe(tool: Tool): Pick<ToolGuard, "terms" | "mayAsk" | "followsReads"> {
    const rules = this.byTool.get(tool) ?? [];
    const terms = rules.slice(0, MAX_TERMS).map((rule) => termsOf(rule, actionOn(tool, rule)));
    if (rules.length > MAX_TERMS) terms.push(`${rules.length - MAX_TERMS} more rules apply.`);
    return {
      terms: terms.map((text, index) => (index === 0 ? `R${text.slice(1)}` : `Otherwise ${text}`)),
      mayAsk: rules.some((rule) => actionOn(tool, rule) === "ask"),
      followsReads: this.watched.has(tool) || rules.some(({ after }) => after),
    };
  }

  noteAnswer(tool: Tool, { auth, runId }: ToolContext): Promise<void> | undefined {
    return this.watched.has(tool) ? this.reads.note(callerOf(auth), [tool], runId) : undefined;
  }

  /** It waits only if a rule needs the validator loaded, or the store. Then it begins again with that. */
  decide(tool: Tool, args: unknown, context: ToolContext, reads?: Read[]): ReturnType<ToolGuard["decide"]> {
    let sent: unknown;
    let claims: Record<string, unknown> | undefined;
    for (const rule of this.byTool.get(tool) ?? []) {
      if (rule.callers) {
        claims ??= claimsOf(context.auth ?? {});
        if (!matchesClaims(rule.callers, claims)) continue;
      }
      let fits: boolean | undefined = true;
      if (rule.when !== undefined || rule.unless !== undefined) {
        if (!this.compile) return this.load().then(() => this.decide(tool, args, context, reads), unevaluable(rule));
        try {
          sent ??= asSent(args);
          fits = rule.fits(sent, this.compile);
        } catch (error) {
          unevaluable(rule)(error);
        }
        if (fits === false) continue;
      }
      if (rule.after && !reads) {
        const listing = this.reads.list(callerOf(context.auth), context.runId);
        return listing.then((listed) => this.decide(tool, args, context, listed), unevaluable(rule));
      }
      const read = rule.after ? rule.among(reads as Read[]) : undefined;
      if (read?.length === 0) continue;
      if (fits === undefined) unevaluable(rule)(OTHER_TYPE);
      const action: Ruling["action"] | "allow" = actionOn(tool, rule);
      return action === "allow" ? undefined : rulingBy(rule, action, read);
    }
    return undefined;
  }

  private load(): Promise<unknown> {
    this.loading ??= loadConditions().then((compile) => {
      this.compile = compile;
    });
    return this.loading;
  }
}

/** A tool's own check may have made a `Date` of a string. */
function asSent(args: unknown): unknown {
  return isPlainData(args, (scalar) => scalar !== undefined) ? args : toExactJsonValue(args);
}

function unevaluable({ label }: CompiledRule): (cause: unknown) => never {
  return (cause) => {
    throw new ToolError(`${label} cannot be evaluated, so it denies the call. ${messageOf(cause)}`, { effect: "none" });
  };
}
