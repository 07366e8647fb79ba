import { ANTHROPIC } from "../targets.ts";
import { type Rule, refusingAtRoot, restrictingKeys } from "./rule.ts";
import { ANTHROPIC_PROGRAMMATIC, reported } from "./sources.ts";

export const ANTHROPIC_RULES: Rule[] = [
  {
    code: "root_keyword",
    stage: "visibility",
    severity: "error",
    targets: ANTHROPIC,
    summary: "The root has `oneOf`, `anyOf` or `allOf`.",
    sources: [reported("makenotion/notion-mcp-server/issues/340"), reported("kenn-io/kata/pull/365")],
    schema: refusingAtRoot(["oneOf", "anyOf", "allOf"], "Anthropic"),
  },
  {
    code: "invalid_property_name",
    stage: "visibility",
    severity: "error",
    targets: ANTHROPIC,
    summary: "A key of the root is not 1 to 64 letters, digits, `_`, `.` and `-`. Nested keys are said to pass.",
    sources: [reported("twilio-labs/mcp/issues/56"), reported("decocms/studio/pull/6874")],
    schema: restrictingKeys(
      /^[\w.-]{1,64}$/,
      'Anthropic is reported to refuse a key that is not 1 to 64 letters, digits, "_", "." and "-".',
    ),
  },
  {
    code: "recursive_ref",
    stage: "callability",
    severity: "warning",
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
];
