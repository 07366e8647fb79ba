import { count, groupBy } from "@toolshape/schema-ast/internal";
import { adaptList, TARGETS, validateEachTool } from "@toolshape/validator/internal";
import type { SourceOptions } from "../source/source.ts";
import { mergedDefinitions } from "../source/tool-groups.ts";
import { withSource } from "../source/with-source.ts";
import { chooseTarget } from "../targets.ts";
import { printError, printNote, printWarning } from "../terminal/messages.ts";
import { printJson } from "../terminal/output.ts";
import { countingStep } from "../terminal/progress.ts";

interface AdaptOptions extends SourceOptions {
  target: string;
  prefix?: string;
  verbose?: boolean;
}

export default function adapt(options: AdaptOptions): Promise<number> {
  const target = chooseTarget(options.target, TARGETS);
  const { prefix, verbose } = options;
  return withSource(options, { judgesTools: true }, ({ groups, isIncomplete }) => {
    const originals = mergedDefinitions(groups);
    const adapting = countingStep("Adapting", originals.length);
    const { tools, changes } = adaptList({ tools: originals }, { target, prefix }, adapting);
    const checking = countingStep("Checking", tools.length);
    const refusals = Array.from(
      validateEachTool({ tools }, { targets: [target], prefix }),
      ({ name, issues }, done) => {
        checking(done);
        return issues
          .filter(({ severity, code }) => severity === "error" && code !== "request_too_large")
          .map(({ place, message }) => `${name} is still refused, at ${place}: ${message}`);
      },
    ).flat();
    printJson({ tools });

    const rewrites = changes.filter(({ code }) => code !== "request_too_large");
    for (const { tool, place, message } of verbose ? rewrites : []) printNote(`${tool}, ${place}: ${message}`);
    const changed = tools.filter((tool, index) => tool !== originals[index]).length;
    printNote(`${count(rewrites.length, "change")} in ${changed} of ${count(tools.length, "tool")}.`);
    if (changed > 0) printNote(`To have calls mapped back, use: toolshape serve --expose "*" --target ${target}`);
    const pastLimits = changes.filter(({ code }) => code === "request_too_large");
    for (const [message, past] of groupBy(pastLimits, (change) => change.message)) {
      printWarning(`${message}\n  ${past.map(({ tool }) => tool).join(", ")}`);
    }

    for (const refusal of refusals) printError(refusal);
    if (isIncomplete) return 2;
    return refusals.length > 0 ? 1 : 0;
  });
}
