import type { Validation } from "../controllers/controller.ts";
import { declaredValidator, validOutput } from "../controllers/typia-checks.ts";
import { parseIfJson } from "../json.ts";
import type { Entry } from "./document.ts";
import type { Schema } from "./schema.ts";

/** One step of a path such as `$input.pets[0]["first-name"]`. */
const PATH_STEP = /\.([^.[]+)|\[(\d+|"(?:[^"\\]|\\.)*")\]/g;

/**
 * A response's body as the output schema promises it.
 * @throws a ToolError that shows the body, if it is something else.
 */
export function conformingBody(toolName: string, body: unknown, output: Schema): unknown {
  const validate = declaredValidator(output);
  let checked = validate(body);
  if (!checked.success) checked = validate(repair(checked));
  // A model that took this for a failed request would send it again.
  return validOutput(toolName, checked, "\n\nThe request itself succeeded. Only its answer differs from the document.");
}

/** Mends what servers commonly do: JSON under a text type, an empty text, and `null` for a property left out. */
function repair({ data, errors }: Validation & { success: false }): unknown {
  if (data === undefined) return "";
  if (typeof data === "string") return parseIfJson(data);
  for (const { path, value, expected } of errors) {
    if (value !== null || !expected.endsWith(" | undefined")) continue;
    const keys = Array.from(path.matchAll(PATH_STEP), ([, name, literal = ""]) => name ?? JSON.parse(literal));
    const owner = keys.slice(0, -1).reduce((parent: Entry, key) => parent[key], data);
    delete owner[keys.at(-1)];
  }
  return data;
}
