import { RENDER_TARGETS, renderToolsList } from "@toolshape/openai-renderer";
import type { Diagnostic } from "@toolshape/schema-ast";
import { count } from "@toolshape/schema-ast/internal";
import { prefixFor } from "../prefix.ts";
import type { SourceOptions } from "../source/source.ts";
import { withSource } from "../source/with-source.ts";
import { chooseTarget } from "../targets.ts";
import { diagnosticPrinter, printNote } from "../terminal/messages.ts";
import { printResult } from "../terminal/output.ts";
import { showStep } from "../terminal/progress.ts";

interface RenderOptions extends SourceOptions {
  prefix?: string;
  target: string;
}

export default function render(options: RenderOptions): Promise<number> {
  const target = chooseTarget(options.target, RENDER_TARGETS);
  return withSource(options, { judgesTools: true }, ({ groups, label }) => {
    showStep("Rendering");
    let predicted = 0;
    const texts = groups.map(({ server, definitions }) => {
      const prefix = options.prefix ?? (server && prefixFor(server));
      if (prefix === undefined && target !== "harmony") {
        throw new Error(`${label} names no server, so give a prefix: --prefix mcp__my_connector__`);
      }
      const namespace = groups.length > 1 ? server : undefined;
      const print = diagnosticPrinter(definitions.map((tool) => ({ name: tool?.name, namespace })));
      const onDiagnostic = (diagnostic: Diagnostic): void => {
        if (diagnostic.severity === "error") print(diagnostic);
        if (diagnostic.code === "unverified") predicted++;
      };
      return renderToolsList({ tools: definitions }, prefix ?? "", { target, onDiagnostic });
    });
    printResult(texts.join("\n"));
    if (predicted > 0) {
      printNote(`No capture confirms the text at ${count(predicted, "place")}; toolshape check --verbose lists them.`);
    }
    return 0;
  });
}
