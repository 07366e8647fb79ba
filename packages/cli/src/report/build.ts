import { setImmediate } from "node:timers/promises";
import { renderTool } from "@toolshape/openai-renderer";
import { type McpToolDefinition, ParserError, parseSchema, stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { toolLabel } from "../findings/checked-tool.ts";
import { checkList, countTools, type ServerList } from "../findings/server-lists.ts";
import { verdictOf } from "../findings/verdict.ts";
import { prefixFor } from "../prefix.ts";
import { countingStep } from "../terminal/progress.ts";
import { countTokens } from "../tokens.ts";
import { VERSION } from "../version.ts";
import { FindingKinds } from "./finding-kinds.ts";
import { FORMS, type Form, type Report, type ReportedTool } from "./model.ts";

type About = Omit<Report, "version" | "tools" | "kinds">;

/** Checks, renders and counts every tool. The page itself fixes and adapts the few that a reader asks for. */
export async function buildReport(lists: ServerList[], about: About, signal: AbortSignal): Promise<Report> {
  const { title, targets, missing } = about;
  const isOfSeveral = lists.length + missing.length > 1;
  const kinds = new FindingKinds();
  const tools: ReportedTool[] = [];
  const checking = countingStep("Checking and rendering", countTools(lists));
  for (const list of lists) {
    const { server, prefix } = list;
    // A rendering always has a prefix, but one that was guessed from a file's name must not change a verdict.
    const shownPrefix = prefix ?? prefixFor(server ?? title);
    const definitions = list.tools.values();
    for (const checked of checkList(list, targets, isOfSeveral)) {
      const tool = definitions.next().value as McpToolDefinition;
      const { definition, omitted } = withinLimits(tool);
      const texts = textsOf(tool, shownPrefix);
      const { description, inputSchema, outputSchema } = definition;
      const json = stringifyJson({ name: checked.name, description, inputSchema, outputSchema });
      tools.push({
        name: toolLabel(checked),
        namespace: lists.length > 1 ? server : undefined,
        prefix,
        definition,
        omitted,
        verdicts: targets.map((target) => verdictOf(checked.issues, target)),
        findings: kinds.store(checked.issues),
        texts,
        tokens: tokensOf({ ...texts, json }),
      });
      checking(tools.length);
      // Lets Ctrl-C through.
      await setImmediate(null, { signal });
    }
  }
  return { ...about, version: VERSION, tools, kinds: kinds.all };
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
