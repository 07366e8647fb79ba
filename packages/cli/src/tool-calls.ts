import { groupBy } from "@toolshape/schema-ast";

export interface ToolName {
  name: string;
  namespace?: string;
}

export function qualifiedName({ name, namespace }: ToolName): string {
  return namespace === undefined ? name : `${namespace}.${name}`;
}

/** How often each tool was called. */
export function countByTool(calls: ToolName[]): [name: string, times: number][] {
  return [...groupBy(calls, qualifiedName)].map(([name, repeats]) => [name, repeats.length]);
}
