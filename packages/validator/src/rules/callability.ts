import type { ASTNode } from "@toolshape/schema-ast";
import { haveDisjointTypes } from "../schema-document.ts";
import { TARGETS } from "../targets.ts";
import { quote } from "../values.ts";
import type { Rule } from "./rule.ts";
import { JSON_SCHEMA, MCP_SPECIFICATION } from "./sources.ts";

const RANGES = [
  ["minimum", "maximum"],
  ["minLength", "maxLength"],
  ["minItems", "maxItems"],
  ["minProperties", "maxProperties"],
] as const;

export const CALLABILITY_RULES: Rule[] = [
  {
    code: "duplicate_name",
    stage: "callability",
    severity: "error",
    targets: TARGETS,
    summary: "An earlier tool of the same namespace has this name, so a call can reach only one of them.",
    sources: [MCP_SPECIFICATION],
    list() {
      const firstIndex = new Map<string, number>();
      return ({ definition, fullName }, report, index) => {
        if (fullName === undefined) return;
        const key = JSON.stringify([typeof definition.namespace === "string" ? definition.namespace : "", fullName]);
        const first = firstIndex.get(key);
        if (first === undefined) firstIndex.set(key, index);
        else report("name", `tools[${first}] has the same name, and a call can reach only one.`, "Rename one.");
      };
    },
  },
  {
    code: "unsatisfiable_schema",
    stage: "callability",
    severity: "warning",
    targets: TARGETS,
    summary:
      "`allOf` joins different types, a minimum is above its maximum, or a closed object requires what it lacks.",
    sources: [JSON_SCHEMA],
    node(node, report) {
      if (hasConflictingMembers(node)) {
        report(node.path, 'No value has all the types that "allOf" asks for.', 'Use "anyOf" if one of them is enough.');
      }
      for (const [min, max] of node.constraints ? RANGES : []) {
        if ((node.constraints?.[min] ?? -Infinity) <= (node.constraints?.[max] ?? Infinity)) continue;
        report(node.path, `No value fits, since "${min}" is above "${max}".`, "Correct the bounds.");
      }
      if (node.additionalProperties?.form !== "false" || node.patternProperties) return;
      for (const name of node.required?.filter((each) => !node.properties?.has(each)) ?? []) {
        const message = `No object fits, since ${quote(name)} is required but not allowed.`;
        report(`${node.path}/required`, message, 'Add it to "properties", or remove it from "required".');
      }
    },
  },
];

export function hasConflictingMembers({ allOf }: ASTNode): boolean {
  const first = allOf?.find(({ types }) => types);
  return first !== undefined && (allOf ?? []).some((member) => member !== first && haveDisjointTypes(first, member));
}
