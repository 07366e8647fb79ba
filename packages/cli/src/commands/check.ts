import { fixToolsList, TARGETS, type Target, validateToolsList } from "@toolshape/validator";
import type { CheckedGroup } from "../findings/checked-group.ts";
import { formatGithub } from "../findings/github.ts";
import { formatText } from "../findings/text.ts";
import { prefixFor } from "../prefix.ts";
import type { Source, SourceOptions, ToolGroup } from "../source/source.ts";
import { withSchemas } from "../source/tool-file.ts";
import { withSource } from "../source/with-source.ts";
import { chooseTargets } from "../targets.ts";
import { printNote } from "../terminal/messages.ts";
import { count, paintFor } from "../terminal/text.ts";

interface CheckOptions extends SourceOptions {
  target?: string[];
  prefix?: string;
  format: "text" | "json" | "github";
  verbose?: boolean;
  fix?: boolean;
}

export default function check(options: CheckOptions): Promise<number> {
  const targets = chooseTargets(options.target ?? ["chatgpt"], TARGETS);
  return withSource(options, { judgesTools: true }, async (source) => {
    const groups = options.fix ? printFixed(source, targets) : source.groups;
    const checked = groups.map(({ server, definitions }): CheckedGroup => {
      const prefix = options.prefix ?? (server && prefixFor(server));
      const result = validateToolsList({ tools: definitions }, { targets, prefix });
      return { server: groups.length > 1 ? server : undefined, ...result };
    });

    const stream = options.fix ? process.stderr : process.stdout;
    const { verbose = false } = options;
    if (options.format === "json") stream.write(`${JSON.stringify(merge(checked), null, 2)}\n`);
    else if (options.format === "github") stream.write(await formatGithub(checked, { verbose, file: source.file }));
    else stream.write(formatText(checked, { verbose, targets, paint: paintFor(stream) }));

    // A server that was not checked must not pass for a clean one.
    if (source.isIncomplete) return 2;
    return checked.every(({ valid }) => valid) ? 0 : 1;
  });
}

/** Writes the fixed list to stdout, in the shape that it came in, and gives it back to be checked. */
function printFixed({ groups, file }: Source, targets: Target[]): ToolGroup[] {
  const fixed = groups.map(({ server, definitions }) => {
    const { tools, changes } = fixToolsList({ tools: definitions }, { targets });
    for (const { tool, path, message } of changes) printNote(`fixed ${tool}, ${path}: ${message}`);
    printNote(`${count(changes.length, "change")}${groups.length > 1 ? ` in ${server}` : ""}.\n`);
    return { server, definitions: tools };
  });
  const tools = fixed.flatMap(({ server, definitions }) =>
    groups.length > 1 ? definitions.map((definition) => ({ ...definition, namespace: server })) : definitions,
  );
  process.stdout.write(`${JSON.stringify(file ? withSchemas(file, tools) : { tools }, null, 2)}\n`);
  return fixed;
}

/** `validateToolsList`'s result. With several servers each tool also names its own. */
function merge(checked: CheckedGroup[]): object {
  return {
    valid: checked.every(({ valid }) => valid),
    tools: checked.flatMap(({ server, tools }) => tools.map((tool) => ({ server, ...tool }))),
  };
}
