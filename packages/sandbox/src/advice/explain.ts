import { distance } from "fastest-levenshtein";
import { unavailable } from "../runtime/wire/availability.ts";
import { importFor } from "../runtime/wire/modules.ts";
import type { Failure } from "../runtime/wire/protocol.ts";
import type { RunError } from "../types.ts";
import { otherLanguageOf } from "./other-language.ts";

const MODULE_GLOBALS = ["module", "exports"];
/** What other platforms, and other sandboxes, would have had. */
const PLATFORM_GLOBALS = `process fetch window document XMLHttpRequest Deno Bun performance
  sleep print functions`.split(/\s+/);
const MAX_NAME_LENGTH = 200;
const UNDEFINED = /^ReferenceError: (\S+) is not defined$/m;

/** Adds to a script's failure what its writer needs to know in order to mend it. */
export function explain({ missing, ...error }: Failure, spellings: string[], code = ""): RunError {
  // Such code seldom parses. Where it does, as `ls -la` and `print(len(x))` do, it stops at its first name.
  const isMisread =
    error.code === "syntax_error" || error.code === "import_not_supported" || UNDEFINED.test(error.message);
  const language = isMisread ? otherLanguageOf(code) : undefined;
  if (language) {
    const advice = `This looks like ${language}, but a script must be TypeScript or JavaScript that calls tools`;
    return { ...error, message: `${advice}, as in \`return await tool({ name: "value" })\`. ${error.message}` };
  }
  if (error.code !== "runtime_error") return error;
  if (missing !== undefined) {
    const nearest = nearestTool(missing.replace(/^tools\./, ""), spellings);
    const advice = nearest ? `Did you mean ${nearest}?` : "Find tools with searchTools(query).";
    return { ...error, code: "unknown_tool", message: `There is no tool ${missing}. ${advice}` };
  }
  // This is all that isolated-vm says to `import()`.
  if (error.message === "Not supported") {
    return { ...error, code: "import_not_supported", message: unavailable() };
  }

  const hidden = /^ReferenceError: Cannot access '(\S+)' before initialization$/.exec(error.message)?.[1];
  if (hidden && spellings.some((spelling) => spelling.split(".")[0] === hidden)) {
    return { ...error, message: `${error.message}. Your variable hides the tool: rename it, or call tools.${hidden}.` };
  }

  const name = UNDEFINED.exec(error.message)?.[1];
  if (name === undefined) return error;
  const lack = unavailable(error.message);
  if (MODULE_GLOBALS.includes(name)) return { ...error, code: "import_not_supported", message: lack };
  const statement = importFor(name);
  if (statement) return { ...error, message: `${error.message}. Begin with: ${statement}` };
  const nearest = nearestTool(name, [...spellings, "searchTools"]);
  if (PLATFORM_GLOBALS.includes(name)) {
    return { ...error, message: nearest ? `${lack} Did you mean the tool ${nearest}?` : lack };
  }
  return nearest ? { ...error, code: "unknown_tool", message: `${error.message}. Did you mean ${nearest}?` } : error;
}

/** The tool or namespace that was most likely meant, if any is near. Case and punctuation do not count. */
function nearestTool(wanted: string, spellings: string[]): string | undefined {
  const bare = (name: string): string =>
    name
      .slice(0, MAX_NAME_LENGTH)
      .toLowerCase()
      .replace(/[-_.$\s]/g, "");
  const lastPart = (name: string): string => name.slice(name.indexOf(".") + 1);
  const [whole, member] = [bare(wanted), bare(lastPart(wanted))];
  const namespaces = spellings.filter((name) => name.includes(".")).map((name) => name.slice(0, name.indexOf(".")));

  let best: { name: string; cost: number } | undefined;
  for (const name of new Set([...spellings, ...namespaces])) {
    const theirs = bare(lastPart(name));
    const edits = Math.min(distance(whole, bare(name)), distance(member, theirs) + 0.5);
    const isPart = member.length >= 4 && theirs.length >= 4 && (theirs.includes(member) || member.includes(theirs));
    const isNear = edits <= Math.max(member.length, theirs.length) * 0.4 + 0.5 || isPart;
    if (isNear && edits < (best?.cost ?? Number.POSITIVE_INFINITY)) best = { name, cost: edits };
  }
  return best?.name;
}
