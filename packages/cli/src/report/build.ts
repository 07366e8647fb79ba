import { setImmediate } from "node:timers/promises";
import { renderTool } from "@toolshape/openai-renderer";
import { type McpToolDefinition, ParserError, parseSchema, stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { type Target, validateToolsList } from "@toolshape/validator";
import { toolLabel } from "../findings/checked-group.ts";
import { verdictOf } from "../findings/verdict.ts";
import type { ToolGroup } from "../source/source.ts";
import { countTokens } from "../tokens.ts";
import { VERSION } from "../version.ts";
import { FindingKinds } from "./finding-kinds.ts";
import { FORMS, type Form, type MissingServer, type Report, type ReportedTool, type Rewrite } from "./model.ts";
import { adaptEach, fixEach } from "./rewrites.ts";

export interface ReportInput {
  title: string;
  targets: Target[];
  defaultTargets: Target[];
  /** A rendering always has a prefix, but one that was guessed from a file's name must not change a verdict. */
  groups: (ToolGroup & { prefix: string | undefined; shownPrefix: string })[];
  missing: MissingServer[];
}

/** Checks, renders, fixes, adapts and counts every tool. */
export async function buildReport({ groups, ...about }: ReportInput, signal: AbortSignal): Promise<Report> {
  const { targets, defaultTargets, missing } = about;
  const isOfSeveral = groups.length + missing.length > 1;
  const kinds = new FindingKinds();
  const tools: ReportedTool[] = [];
  for (const { server, prefix, shownPrefix, definitions } of groups) {
    const context = { definitions, prefix, kinds, signal };
    const fixed: Record<string, Rewrite[]> = {};
    const adapted: Record<string, Rewrite[]> = {};
    for (const target of targets) {
      fixed[target] = await fixEach([target], context);
      adapted[target] = adaptEach(target, context);
    }
    fixed[defaultTargets.join()] ??= await fixEach(defaultTargets, context);

    const checked = validateToolsList({ tools: definitions }, { targets, prefix }).tools;
    for (const [index, { name, issues }] of checked.entries()) {
      const tool = definitions[index] as McpToolDefinition;
      const { definition, omitted } = withinLimits(tool);
      const texts = textsOf(tool, shownPrefix);
      const { description, inputSchema, outputSchema } = definition;
      tools.push({
        name: toolLabel(name, index, isOfSeveral ? server : undefined),
        definition,
        omitted,
        verdicts: targets.map((target) => verdictOf(issues, target)),
        findings: kinds.store(issues),
        texts,
        tokens: tokensOf({ ...texts, json: stringifyJson({ name, description, inputSchema, outputSchema }) }),
        fixed: rewritesAt(fixed, index),
        adapted: rewritesAt(adapted, index),
      });
      // Lets a spinner turn, and Ctrl-C through.
      await setImmediate(null, { signal });
    }
  }
  return { ...about, version: VERSION, tools, kinds: kinds.all };
}

function rewritesAt(lists: Record<string, Rewrite[]>, index: number): Record<string, Rewrite> {
  return Object.fromEntries(Object.entries(lists).map(([targets, list]) => [targets, list[index] as Rewrite]));
}

function textsOf(tool: McpToolDefinition, prefix: string): ReportedTool["texts"] {
  if (typeof tool?.name !== "string") return {};
  return {
    chatgpt: renderTool(tool, { prefix, target: "chatgpt" }).text,
    codex: renderTool(tool, { prefix, target: "codex" }).text,
    harmony: renderTool(tool, { prefix, target: "harmony" }).text,
    toolshape: generateToolTypes([tool]),
  };
}

/** A field past the parser's limits would be too much for the page as well. */
function withinLimits(tool: unknown): Pick<ReportedTool, "definition" | "omitted"> {
  const fields = Object.entries(isObject(tool) ? tool : {});
  const omitted = fields.filter(([field, value]) => isPastLimits(field, value)).map(([field]) => field);
  return { definition: Object.fromEntries(fields.filter(([field]) => !omitted.includes(field))), omitted };
}

function isPastLimits(field: string, value: unknown): boolean {
  try {
    parseSchema(field.endsWith("Schema") && isObject(value) ? value : { const: value });
    return false;
  } catch (error) {
    if (error instanceof ParserError) return true;
    throw error;
  }
}

function tokensOf(texts: Partial<Record<Form, string>>): Record<Form, number> {
  const count = (form: Form): number => countTokens(texts[form] ?? "");
  return Object.fromEntries((Object.keys(FORMS) as Form[]).map((form) => [form, count(form)])) as Record<Form, number>;
}
