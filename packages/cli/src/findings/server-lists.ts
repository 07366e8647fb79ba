// A client is given each server's list by itself, so that is how lists are checked.
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import type { Target } from "@toolshape/validator";
import { validateEachTool } from "@toolshape/validator/internal";
import { checkedPrefix } from "../prefix.ts";
import type { Source } from "../source/source.ts";
import type { CheckedTool } from "./checked-tool.ts";

export interface ServerList {
  server?: string;
  tools: McpToolDefinition[];
  /** Where each tool stands in the source's group. */
  indexes: number[];
  /** What a client puts before the names. */
  prefix?: string;
}

/** A saved list names its tools' servers as `namespace`, and is taken apart again. */
export function serverLists(
  { groups, file }: Pick<Source, "groups" | "file">,
  options: Parameters<typeof checkedPrefix>[1],
): ServerList[] {
  return groups.flatMap(({ server: ofGroup, definitions }) => {
    const serverAt = (index: number): string | undefined => {
      const namespace = definitions[index]?.namespace;
      return file && namespace && typeof namespace === "string" ? namespace : ofGroup;
    };
    const byServer = definitions.length > 0 ? groupBy([...definitions.keys()], serverAt) : new Map([[ofGroup, []]]);
    return Array.from(byServer, ([server, indexes]) => {
      const tools = indexes.map((index) => definitions[index] as McpToolDefinition);
      return { server, tools, indexes, prefix: checkedPrefix(server, options) };
    });
  });
}

export function countTools(lists: ServerList[]): number {
  return lists.reduce((sum, { tools }) => sum + tools.length, 0);
}

export function* checkList(
  { server, tools, indexes, prefix }: ServerList,
  targets: Target[],
  isOfSeveral: boolean,
): Generator<CheckedTool> {
  let at = 0;
  for (const { name, issues } of validateEachTool({ tools }, { targets, prefix })) {
    yield { server: isOfSeveral ? server : undefined, name, index: indexes[at++] as number, issues };
  }
}
