import type { ToolDefinition } from "@toolshape/schema-ast";
import { assertKnownOptions, isObject, pathInToolList } from "@toolshape/schema-ast/internal";
import { type Change, fixTool } from "../fix.ts";
import { limitsOf } from "../limits/index.ts";
import { FIELDS, type Field, SchemaDocument } from "../schema-document.ts";
import { ANTHROPIC, chooseTargets, READING_OUTPUT, type Target } from "../targets.ts";
import { keyOf, readTool, type ToolsList, toolsOf, withChanges } from "../tool-list.ts";
import { quote } from "../values.ts";
import { type SchemaAdapter, schemaAdapterFor } from "./adapt-schema.ts";
import type { ObjectForm } from "./form.ts";
import { fitNames } from "./names.ts";
import { overflowOf } from "./request-limits.ts";
import { restoreValue } from "./restore.ts";
import type { Report } from "./write.ts";

export interface AdaptOptions {
  target: Target;
  /** What a client puts before each name. It counts toward the name's length. */
  prefix?: string;
}

export interface AdaptResult<Definition = ToolDefinition> {
  /** In the same order. A tool that needs no change is the one given. */
  tools: Definition[];
  changes: Change[];
  /** The adapted names of the tools that are past a limit of strict mode on one request. */
  withoutStrict: string[];
  /** The original call for one to an adapted tool. It is not checked; `adaptTools` does that. */
  restore(name: string, args: unknown): { name: string; namespace?: string; args: unknown };
}

/** The schemas that get the lossless fixes first. */
function fieldsToFix(target: Target): readonly Field[] {
  // These print schemas as types, and the fixes know what they would lose.
  if (READING_OUTPUT.includes(target) || target === "harmony") return FIELDS;
  // Claude reads no output schema, but its clients do.
  return ANTHROPIC.includes(target) ? ["outputSchema"] : [];
}

/**
 * Rewrites a list so that the target takes each tool, and gives the way back for calls. The input is left as it is.
 * @throws TypeError if the list is not `{ tools: [...] }`, or there is no such target.
 */
export function adaptToolsList<Definition extends ToolDefinition>(
  list: ToolsList<Definition>,
  options: AdaptOptions,
): AdaptResult<Definition> {
  assertKnownOptions("adaptToolsList", options, { target: true, prefix: true });
  const { planOf, ...adapted } = adaptList(list, options);
  const originals = toolsOf(list);
  const indexes = new Map(adapted.tools.map((tool, index) => [tool?.name, index]));
  return {
    ...adapted,
    restore(adaptedName, args = {}) {
      const index = indexes.get(adaptedName);
      if (index === undefined) return { name: adaptedName, args };
      const { name, namespace } = originals[index] as Definition;
      const plan = planOf(index);
      return { name, ...(namespace && { namespace }), args: plan ? restoreValue(plan, args) : args };
    },
  };
}

/** As `adaptToolsList`, but with the plan of each tool whose arguments travel in another form. */
export function adaptList<Definition extends ToolDefinition>(
  list: ToolsList<Definition>,
  options: AdaptOptions,
  onProgress?: (toolsDone: number) => void,
): Omit<AdaptResult<Definition>, "restore"> & { planOf(index: number): ObjectForm | undefined } {
  const [target] = chooseTargets([options?.target]) as [Target];
  const originals = toolsOf(list);
  const changes: Change[] = [];
  const adaptSchema = schemaAdapterFor(target);
  const needsDescription = limitsOf(target, "description").some(({ min }) => min);
  const names = namesFor(originals, target, options.prefix ?? "");
  const plans: (() => ObjectForm)[] = [];
  const note = (index: number, code: string, place: string, message: string): void => {
    const path = pathInToolList(index, place);
    changes.push({ tool: originals[index]?.name ?? "", toolIndex: index, path, place, code, message });
  };

  const tools = originals.map((original, index) => {
    onProgress?.(index);
    if (!isObject(original) || typeof original.name !== "string") return original;
    const tool = fixTool(original, index, [target], fieldsToFix(target), changes);
    const changed: Record<string, unknown> = {};
    if (names[index] !== tool.name) {
      changed.name = names[index];
      note(index, "renamed_tool", "name", `The tool is named ${quote(names[index], 140)}.`);
    }
    if (needsDescription && tool.description === "") {
      changed.description = tool.title ?? tool.name;
      note(index, "added_description", "description", "An empty description may be refused, so it names the tool.");
    }
    const key = keyOf(tool, "inputSchema");
    const { schemas, unreadable } = readTool({ inputSchema: (tool as Record<string, unknown>)[key] });
    if (unreadable.inputSchema) note(index, "not_adapted", "inputSchema", `${unreadable.inputSchema.reason}.`);
    const earlier = changes.length;
    const document = schemas.inputSchema ?? new SchemaDocument({ properties: {} });
    const report: Report = (code, path, message) => note(index, code, `inputSchema${path}`, message);
    const adapted = unreadable.inputSchema ? undefined : adaptSchema(document, report);
    if (adapted) {
      if (changes.length === earlier) report("respelled", "", "The schema is spelled as the target wants it.");
      changed[key] = adapted.schema;
      plans[index] = replanner(adaptSchema, document.root.source);
    }
    return withChanges(tool, changed);
  });

  const overflow = overflowOf(tools, target);
  for (const { index, message } of overflow) note(index, "request_too_large", "", message);
  const withoutStrict = overflow.filter((each) => each.isOfStrictMode).map(({ index }) => names[index] as string);
  return { tools, changes, withoutStrict, planOf: (index) => plans[index]?.() };
}

/** A plan holds its whole parsed schema, and most tools are never called. So it is made again for the first call. */
function replanner(adaptSchema: SchemaAdapter, schema: unknown): () => ObjectForm {
  let plan: ObjectForm | undefined;
  return () => {
    plan ??= adaptSchema(new SchemaDocument(schema), () => {})?.plan;
    return plan as ObjectForm;
  };
}

/** A provider knows no namespaces, so a name that two of them share is led by its own. */
function namesFor(tools: ToolDefinition[], target: Target, prefix: string): string[] {
  const counts = new Map<unknown, number>();
  for (const tool of tools) counts.set(tool?.name, (counts.get(tool?.name) ?? 0) + 1);
  const wanted = tools.map((tool) => {
    const name = typeof tool?.name === "string" ? tool.name : "";
    return tool?.namespace && counts.get(name) !== 1 ? `${tool.namespace}__${name}` : name;
  });
  const forms = limitsOf(target, "name").map((form) => ({
    ...form,
    maxLength: (form.maxLength ?? Infinity) - prefix.length,
  }));
  return fitNames(wanted, forms);
}
