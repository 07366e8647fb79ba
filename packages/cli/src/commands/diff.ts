import { count, groupBy } from "@toolshape/schema-ast/internal";
import { diffToolsLists, type ToolChange } from "@toolshape/validator";
import { type Annotation, formatAnnotations } from "../findings/github.ts";
import { listedTools } from "../listed-tools.ts";
import { openFile } from "../source/file-source.ts";
import type { SourceOptions } from "../source/source.ts";
import { withSource } from "../source/with-source.ts";
import { printJson, write } from "../terminal/output.ts";
import { countingStep, showStep } from "../terminal/progress.ts";
import { paintFor, printable } from "../terminal/text.ts";

interface DiffOptions extends SourceOptions {
  oldFile: string;
  format: "text" | "json" | "github";
}

export default async function diff(options: DiffOptions): Promise<number> {
  if (options.oldFile === "-" && options.file === "-")
    throw new Error("Only one of the two lists can come from stdin.");
  if (options.oldFile !== "-") showStep("Reading the tools");
  const before = listedTools(await openFile(options.oldFile, { judgesTools: true }), {});
  return withSource(options, { judgesTools: true }, async (source) => {
    if (source.isIncomplete) throw new Error("A server was left out, and its tools would seem to be gone.");
    const after = listedTools(source, options);
    const onProgress = countingStep("Comparing", after.length);
    const result = diffToolsLists({ tools: before }, { tools: after }, { onProgress });
    if (options.format === "json") printJson(result);
    else if (options.format === "github") write(await formatAnnotations(result.changes.map(annotationOf), source.file));
    else write(formatChanges(result.changes));
    return result.breaking ? 1 : 0;
  });
}

function annotationOf({ breaking, path, ...change }: ToolChange): Annotation {
  // A removed tool's path counts in the old list.
  const index = change.code === "tool_removed" ? undefined : Number(/\d+/.exec(path));
  return { ...change, index, severity: breaking ? "error" : "notice" };
}

/** Breaking changes first, then those that could not be decided, then the rest. */
function formatChanges(changes: ToolChange[]): string {
  if (changes.length === 0) return "No changes.\n";
  const paint = paintFor(process.stdout);
  const byVerdict = groupBy(changes, ({ code, breaking }) =>
    code === "undecided" ? code : breaking ? "breaking" : "compatible",
  );
  const colours = { breaking: "red", undecided: "yellow", compatible: "green" } as const;
  const verdicts = (Object.keys(colours) as (keyof typeof colours)[]).filter((verdict) => byVerdict.has(verdict));
  const paragraphs = verdicts.map((verdict) => {
    const lines = (byVerdict.get(verdict) ?? []).map(({ tool, place, message }) =>
      [printable(tool), place && paint("dim", printable(place)), printable(message)].filter(Boolean).join("  "),
    );
    return [paint(colours[verdict], verdict), ...lines].join("\n  ");
  });
  const totals = verdicts.map((verdict) => `${byVerdict.get(verdict)?.length} ${verdict}`);
  return `${paragraphs.join("\n\n")}\n\n${count(changes.length, "change")}: ${totals.join(", ")}\n`;
}
