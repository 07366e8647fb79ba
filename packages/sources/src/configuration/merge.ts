import type { McpServerConfig, OpenApiConfig } from "@toolshape/mcp-adapter";
import { type Configuration, withoutRestrictions } from "@toolshape/mcp-adapter/internal";
import { canonicalJson } from "@toolshape/schema-ast/internal";

type Config = McpServerConfig | OpenApiConfig;

/**
 * The same server in two files is there once, under the restrictions of both.
 * @throws if two files have different servers of one name.
 */
export function mergeEntries(files: (Configuration & { name: string })[]): Required<Configuration> {
  const merged = new Map<string, { config: Config; file: string }>();
  for (const { name: file, mcpServers, apis } of files) {
    for (const [name, config] of Object.entries<Config>({ ...mcpServers, ...apis })) {
      const first = merged.get(name);
      if (first && identityOf(first.config) !== identityOf(config)) {
        throw new Error(`${first.file} and ${file} have different servers named ${JSON.stringify(name)}. Rename one.`);
      }
      merged.set(name, first ? { ...first, config: withRestrictionsOf(config, first.config) } : { config, file });
    }
  }
  const entries = [...merged].map(([name, { config }]) => [name, config] as const);
  return {
    mcpServers: Object.fromEntries(entries.flatMap(([name, config]) => ("openapi" in config ? [] : [[name, config]]))),
    apis: Object.fromEntries(entries.flatMap(([name, config]) => ("openapi" in config ? [[name, config]] : []))),
  };
}

/** With the defaults that some clients write out, and others do not. */
function identityOf(config: Config): string {
  const { type, startupTimeout, cwd, args, env, headers, ...rest }: Record<string, unknown> =
    withoutRestrictions(config);
  const program = "command" in config && { cwd: cwd ?? process.cwd(), args: args ?? [], env: env ?? {} };
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  return canonicalJson([Object.fromEntries(given), program, [...new Headers(headers as Record<string, string>)]]);
}

/** Where both files set a limit, the first one's holds. */
function withRestrictionsOf(other: Config, first: Config): Config {
  const { enabledTools, disabledTools, readOnlyTools, toolRules, alsoRestrictedBy = [] } = other;
  const restrictions = { enabledTools, disabledTools, readOnlyTools, toolRules };
  const limits = (["startupTimeout", "callTimeout", "concurrency"] as const).map((key) => [
    key,
    first[key] ?? other[key],
  ]);
  return {
    ...first,
    ...Object.fromEntries(limits.filter(([, value]) => value !== undefined)),
    alsoRestrictedBy: [...(first.alsoRestrictedBy ?? []), restrictions, ...alsoRestrictedBy],
  };
}
