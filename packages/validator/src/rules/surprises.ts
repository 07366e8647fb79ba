// Schemas that a target accepts, but that do not do what their author meant.
import { isObject } from "@toolshape/schema-ast/internal";
import { keywordsOf, optionalProperties } from "../schema-document.ts";
import { TARGETS } from "../targets.ts";
import { keyOf } from "../tool-list.ts";
import { isEmptyObject } from "./constructs.ts";
import type { Definition, ListedTool, Rule } from "./rule.ts";
import { ANTHROPIC_PROGRAMMATIC, ANTHROPIC_STRICT, MCP_CLIENT_1, OPENAI_FUNCTIONS, reported } from "./sources.ts";

const SURPRISE = { stage: "callability", severity: "warning" } as const;
const EMPTY_INPUT = { ...SURPRISE, targets: TARGETS, sources: [MCP_CLIENT_1] };

export const SURPRISE_RULES: Rule[] = [
  {
    code: "not_json_schema",
    stage: "validity",
    severity: "error",
    targets: TARGETS,
    summary: "A Zod object, or another library's validator, stands where its JSON Schema belongs.",
    sources: [MCP_CLIENT_1],
    node(node, report) {
      const isShape = node.path === "" && !node.types && [...(node.unknownKeywords?.values() ?? [])].some(isValidator);
      if (!isShape && !isValidator(node.source)) return;
      const hint = "Convert it: in Zod 4 with z.toJSONSchema(schema), in Zod 3 with zod-to-json-schema.";
      report(
        node.path,
        "This is a validator object such as Zod's, not JSON Schema, so the model sees no fields.",
        hint,
      );
    },
  },
  {
    ...EMPTY_INPUT,
    code: "empty_input",
    // Gemini has no other way to say that a tool takes nothing.
    targets: TARGETS.filter((target) => target !== "gemini"),
    summary: "The 1.x SDK lists an open object without properties. It does so for a Zod union at the root.",
    list: placeholderInputs({ isBySdk: true }),
  },
  {
    ...EMPTY_INPUT,
    code: "possibly_empty_input",
    summary: "The same schema in a list without a sign of that SDK. Most such tools do take nothing. Minor.",
    list: placeholderInputs({ isBySdk: false }),
  },
  {
    ...EMPTY_INPUT,
    code: "possibly_empty_input",
    targets: ["gemini"],
    summary: "The same from that SDK. It is also what `--fix` leaves of a tool that takes nothing. Minor.",
    list: placeholderInputs({ isBySdk: true }),
  },
  {
    ...SURPRISE,
    code: "implicit_strict",
    targets: ["openai"],
    summary: "A property is optional. With `strict` unset, the Responses API makes it required. Minor.",
    sources: [OPENAI_FUNCTIONS, reported("openclaw/Tachikoma/pull/47")],
    schema({ nodes }, report) {
      if (!nodes.some((node) => optionalProperties(node).length > 0)) return;
      const message =
        'With "strict" unset, the Responses API makes optional properties required, and the model invents values.';
      report("", message, 'Send "strict": false.');
    },
  },
  {
    ...SURPRISE,
    code: "recursive_ref",
    targets: ["anthropic"],
    summary: "The input is recursive. The model can call the tool directly, but not from its code.",
    sources: [ANTHROPIC_PROGRAMMATIC],
    schema({ references }, report) {
      for (const { path } of references.closing) {
        const hint = "If the model is to call the tool from code, write out the levels that matter.";
        report(`${path}/$ref`, "Programmatic tool calling refuses a recursive schema.", hint);
      }
    },
  },
  {
    ...SURPRISE,
    code: "empty_object",
    targets: ["anthropic-strict"],
    summary: "An object below the root has no properties, so the model can only send it empty.",
    sources: [ANTHROPIC_STRICT],
    node(node, report) {
      if (!isEmptyObject(node)) return;
      const hint = "List its properties, or take the object as a JSON string.";
      report(node.path, "In strict mode, an object without properties can only be sent empty.", hint);
    },
  },
];

/** These marks survive JSON: Zod 4's `def`, Zod 3's `_def`, and Valibot's `~standard`. */
function isValidator(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { def, _def } = value;
  if (isObject(def) && typeof def.type === "string" && def.type === value.type) return true;
  return (isObject(_def) && "typeName" in _def) || (value.kind === "schema" && "~standard" in value);
}

function hasPlaceholderInput({ schemas }: ListedTool): boolean {
  const root = schemas.inputSchema?.root;
  return root?.properties?.size === 0 && Object.keys(keywordsOf(root)).sort().join() === "properties,type";
}

/** The 1.x SDK names draft 7 in each schema that it converts, and its later releases give every tool an `execution`. */
function showsSdk(definition: Definition): boolean {
  const schema = definition[keyOf(definition, "inputSchema")];
  return isObject(definition.execution) || (isObject(schema) && String(schema.$schema).includes("draft-07"));
}

function placeholderInputs({ isBySdk }: { isBySdk: boolean }): Rule["list"] {
  return (definitions) => {
    const applies = definitions.some(showsSdk) === isBySdk;
    return (tool, report) => {
      if (!applies || !hasPlaceholderInput(tool)) return;
      report(
        "inputSchema",
        "The model is shown no arguments. The 1.x MCP SDK lists this schema for any Zod schema that is not a z.object().",
        "Put a union under a property: z.object({ input: z.discriminatedUnion(…) }). If the tool takes nothing, write z.object({}).",
      );
    };
  };
}
