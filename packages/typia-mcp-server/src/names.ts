import { distinctName } from "@toolshape/openapi-adapter/http";
import type { Tool, ToolName } from "@toolshape/schema-ast";

export interface EarlierTool extends ToolName {
  /** The name that it was served by, if that is to stay. */
  servedName?: string;
}

const identityOf = ({ name, namespace }: ToolName): string => JSON.stringify([namespace || null, name]);

/**
 * Each tool under the name that it is served by: its own, or `namespace__name`. Those in `earlier` choose first.
 * @throws if two tools have the same name in the same namespace.
 */
export function byServedName(tools: readonly Tool[], earlier: readonly EarlierTool[] = []): Map<string, Tool> {
  const names = assignNames([...earlier, ...tools]);
  const served = new Map<string, Tool>();
  for (const tool of tools) {
    const { name, namespace } = tool;
    const servedName = names.get(identityOf(tool)) as string;
    if (served.has(servedName)) {
      throw new Error(`Two tools are named "${name}"${namespace ? ` in the namespace "${namespace}"` : ""}.`);
    }
    served.set(servedName, tool);
  }
  return served;
}

function assignNames(tools: readonly EarlierTool[]): Map<string, string> {
  const taken = new Set(tools.filter((tool) => !tool.namespace).map((tool) => tool.servedName ?? tool.name));
  const names = new Map<string, string>();
  for (const tool of tools) {
    const { name, namespace } = tool;
    const identity = identityOf(tool);
    if (names.has(identity)) continue;
    const servedName =
      tool.servedName ??
      (namespace ? distinctName(`${namespace}__${name}`, identity, (other) => taken.has(other)) : name);
    taken.add(servedName);
    names.set(identity, servedName);
  }
  return names;
}
