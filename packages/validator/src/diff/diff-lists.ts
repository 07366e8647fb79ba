import { assertKnownOptions, groupBy, isObject, pathInToolList } from "@toolshape/schema-ast/internal";
import type { Definition } from "../rules/rule.ts";
import { definitionOf, keyOf, type ToolsList, toolsOf } from "../tool-list.ts";
import { diffSchemas } from "./diff-schemas.ts";
import type { Difference } from "./difference.ts";
import { describeChange } from "./wording.ts";

export interface ToolChange extends Difference {
  /** Its name, after its namespace and a dot if it has one. */
  tool: string;
  /** `tools[0].inputSchema/properties/id`. The index is the new list's, and for a removed tool the old one's. */
  path: string;
}

export interface DiffResult {
  /** Some change breaks callers, or may. */
  breaking: boolean;
  changes: ToolChange[];
}

interface DiffOptions {
  onProgress?(toolsDone: number): void;
}

/**
 * Compares two tool lists by what they mean to a caller. No tool makes it throw.
 * @throws TypeError if a list is not `{ tools: [...] }`.
 */
export function diffToolsLists(before: ToolsList, after: ToolsList, options: DiffOptions = {}): DiffResult {
  assertKnownOptions("diffToolsLists", options, { onProgress: true });
  // Tools of one name are paired in their order.
  const unpaired = groupBy(entriesOf(before), ({ key }) => key);
  const kept = entriesOf(after).flatMap((entry) => {
    options.onProgress?.(entry.index);
    const old = unpaired.get(entry.key)?.shift();
    const added = { place: "", code: "tool_added", breaking: false, message: "The tool is new." };
    return locate(entry, old ? diffTools(old.definition, entry.definition) : [added]);
  });
  const removed = [...unpaired.values()]
    .flat()
    .flatMap((old) => locate(old, [{ place: "", code: "tool_removed", breaking: true, message: "The tool is gone." }]));
  const changes = [...removed, ...kept];
  return { breaking: changes.some(({ breaking }) => breaking), changes };
}

interface Entry {
  definition: Definition;
  index: number;
  key: string;
  tool: string;
}

function entriesOf(list: ToolsList): Entry[] {
  return toolsOf<unknown>(list).map((entry, index) => {
    const definition = definitionOf(entry);
    const names = [definition.namespace, definition.name].filter((name) => typeof name === "string" && name !== "");
    return { definition, index, key: JSON.stringify(names), tool: names.join(".") };
  });
}

function locate({ tool, index }: Entry, differences: Difference[]): ToolChange[] {
  return differences.map((each) => ({ tool, path: pathInToolList(index, each.place), ...each }));
}

function diffTools(before: Definition, after: Definition): Difference[] {
  const inputOf = (tool: Definition): unknown => tool[keyOf(tool, "inputSchema")] ?? { properties: {} };
  return [
    ...diffSchemas("inputSchema", inputOf(before), inputOf(after)),
    ...diffOutputs(before.outputSchema ?? undefined, after.outputSchema ?? undefined),
    ...diffFields(before, after),
  ];
}

function diffOutputs(before: unknown, after: unknown): Difference[] {
  const place = "outputSchema";
  if (before === after) return [];
  if (before === undefined) {
    return [{ place, code: "result_narrowed", breaking: false, message: "The result now has a schema." }];
  }
  if (after === undefined) {
    const message = "The result no longer has a schema, so it may be anything.";
    return [{ place, code: "result_widened", breaking: true, message }];
  }
  return diffSchemas(place, before, after);
}

/** The other fields that matter to a caller, each with what its absence means. */
const FIELDS: [place: string, absent?: unknown][] = [
  ["description"],
  ["title"],
  ["annotations/title"],
  ["annotations/readOnlyHint", false],
  ["annotations/destructiveHint", true],
  ["annotations/idempotentHint", false],
  ["annotations/openWorldHint", true],
  ["execution/taskSupport", "forbidden"],
];

function diffFields(before: Definition, after: Definition): Difference[] {
  return FIELDS.flatMap(([place, absent]): Difference | [] => {
    const keys = place.split("/");
    const [was, is] = [before, after].map(
      (tool) => keys.reduce<unknown>((holder, key) => (isObject(holder) ? holder[key] : undefined), tool) ?? absent,
    );
    const name = keys.at(-1) as string;
    const message = describeChange(name, was, is);
    if (!message) return [];
    if (name === "readOnlyHint" && was === true) {
      return { place, code: "no_longer_read_only", breaking: true, message: "The tool is no longer read-only." };
    }
    if (name === "taskSupport" && is === "required") {
      return { place, code: "task_required", breaking: true, message: "The tool can now only be called as a task." };
    }
    return {
      place,
      code: name === "description" ? "description_changed" : "annotation_changed",
      breaking: false,
      message,
    };
  });
}
