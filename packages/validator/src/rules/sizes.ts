import type { ASTNode } from "@toolshape/schema-ast";
import { forEachChild } from "@toolshape/schema-ast/internal";
import type { Restrictions } from "../limits/limit.ts";
import { charactersIn, MEASURES, type MeasureName, sizeOf } from "../limits/sizes.ts";
import { isObjectSchema } from "../schema-document.ts";
import type { Check, ListedTool } from "./rule.ts";

export type RequestMeasure = keyof Restrictions["requestSize"];

export function limitSchemaSize({ nesting = Infinity, ...totals }: Restrictions["schemaSize"], refuses: string): Check {
  const limits = Object.entries(totals) as [MeasureName, number][];
  const listed = limits.map(([measure, limit]) => `${limit} ${MEASURES[measure].words}`);
  return {
    code: "schema_too_large",
    summary: `Over ${listed.join(", ")}, or ${nesting} levels of objects.`,
    schema({ root, nodes }, report) {
      for (const [measure, limit] of limits) {
        const total = sizeOf(nodes, measure);
        if (total <= limit) continue;
        report(
          "",
          `${refuses} over ${limit} ${MEASURES[measure].words}, and the schema has ${total}.`,
          "Split the tool.",
        );
      }
      const descend = (node: ASTNode, above: number): void => {
        const level = above + Number(isObjectSchema(node));
        if (level > nesting) report(node.path, `${refuses} over ${nesting} levels of objects.`, "Flatten them.");
        else forEachChild(node, (child, keyword) => descend(child, /^(\$defs|definitions)$/.test(keyword) ? 0 : level));
      };
      descend(root, 0);
    },
  };
}

export function limitLongEnum({ values, characters }: Restrictions["longEnum"], refuses: string): Check {
  const fault = `an enum of over ${values} values and over ${characters} characters`;
  return {
    code: "schema_too_large",
    summary: `There is ${fault}.`,
    node(node, report) {
      if (!node.enum || node.enum.length <= values || charactersIn(node.enum) <= characters) return;
      report(
        `${node.path}/enum`,
        `${refuses} ${fault}.`,
        "Shorten the values, or take a string and check it in the tool.",
      );
    },
  };
}

/** Reports each tool that takes a request's running total past a limit, or further past it. */
export function limitRequestSize(limits: Restrictions["requestSize"], refuses: string): Check[] {
  return (Object.entries(limits) as [RequestMeasure, number][]).map(([measure, limit]) => {
    const amount = `over ${limit} ${measure === "tools" ? measure : MEASURES[measure].words}`;
    const message = `${refuses} ${amount} in one request. With the tools before it, this one is past that.`;
    return {
      code: "request_too_large",
      summary: `With this tool the list has ${amount}.`,
      list() {
        let total = 0;
        return (tool, report) => {
          const share = shareOfRequest(tool, measure);
          total += share;
          if (share > 0 && total > limit) report("", message, "Send fewer tools, or mark fewer of them strict.");
        };
      },
    };
  });
}

export function shareOfRequest({ schemas }: ListedTool, measure: RequestMeasure): number {
  return measure === "tools" ? 1 : sizeOf(schemas.inputSchema?.nodes ?? [], measure);
}
