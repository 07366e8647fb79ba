import type { Selection } from "@toolshape/policy";
import { listedTools } from "../listed-tools.ts";
import { assertPrintable } from "../source/growth.ts";
import type { SourceOptions } from "../source/source.ts";
import { withSource } from "../source/with-source.ts";
import { printJson } from "../terminal/output.ts";
import { showStep } from "../terminal/progress.ts";

export default function list(options: SourceOptions & Selection): Promise<number> {
  return withSource(options, {}, (source) => {
    showStep("Listing");
    const tools = listedTools(source, options);
    assertPrintable(tools);
    printJson({ tools });
    return 0;
  });
}
