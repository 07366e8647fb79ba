import { isDeepStrictEqual } from "node:util";
import { assertStillAllowed, type McpConnection, type OpenApiConfig, restrictTools } from "@toolshape/mcp-adapter";
import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import { limitCalls } from "./limit-calls.ts";
import type { SourceOptions, ToolGroup } from "./source.ts";
import { excludedNames } from "./tool-groups.ts";

const RETRY_MS = { first: 1000, most: 30_000 };

/** An entry's own `toolNames` comes first. */
export interface ApiOptions extends Pick<SourceOptions, "toolNames" | "outputSchemas"> {
  signal: AbortSignal;
  onDiagnostic(diagnostic: Diagnostic): void;
  onChange(): void;
}

interface Api {
  config: OpenApiConfig;
  tools: Tool[];
  group?: ToolGroup;
  /** Why it has no tools, as a sentence for a model. */
  downReason?: string;
  failures: number;
  loading?: Promise<void>;
  retryTimer?: NodeJS.Timeout;
}

/** The `openapi` entries of a configuration. One whose document cannot be read is tried again, as a server is. */
export class ConfiguredApis {
  private apis = new Map<string, Api>();
  private readonly options: ApiOptions;

  constructor(options: ApiOptions) {
    this.options = options;
  }

  get tools(): Tool[] {
    return [...this.apis.values()].flatMap(({ tools }) => tools);
  }

  get groups(): ToolGroup[] {
    return [...this.apis.values()].flatMap(({ group }) => group ?? []);
  }

  get down(): McpConnection["down"] {
    return [...this.apis].flatMap(([name, { downReason }]) =>
      downReason ? [{ name, namespace: name, reason: downReason }] : [],
    );
  }

  async update(configs: Record<string, OpenApiConfig>): Promise<void> {
    const earlier = this.apis;
    this.apis = new Map();
    for (const [name, config] of Object.entries(configs)) {
      const api = earlier.get(name);
      const downReason = `${labelOf(name)} is still loading.`;
      this.apis.set(
        name,
        api && isDeepStrictEqual(api.config, config) ? api : { config, tools: [], downReason, failures: 0 },
      );
    }
    this.options.onChange();
    await Promise.all([...this.apis.keys()].map((name) => this.retry(name)));
  }

  /** Loads an API that has no tools yet. It never rejects. */
  async retry(name: string): Promise<void> {
    const api = this.apis.get(name);
    if (!api?.downReason || this.options.signal.aborted) return;
    clearTimeout(api.retryTimer);
    api.loading ??= this.load(name, api)
      .catch((error: unknown) => this.onFailure(name, api, error))
      .finally(() => {
        api.loading = undefined;
        this.options.onChange();
      });
    await api.loading;
  }

  private async load(name: string, api: Api): Promise<void> {
    const { loadApi } = await import("./openapi-source.ts");
    const { toolNames, outputSchemas, signal, onDiagnostic } = this.options;
    const loaded = await loadApi(
      { toolNames, outputSchemas, ...api.config },
      { namespace: name, signal, onDiagnostic },
    );
    const guarded = restrictTools(loaded.tools, api.config).map(
      (tool): Tool => ({
        ...tool,
        execute: async (args, context) => {
          const latest = this.apis.get(name);
          if (latest !== api) {
            const offered = latest ? restrictTools(loaded.tools, latest.config) : [];
            assertStillAllowed(
              labelOf(name),
              tool,
              offered.find((other) => other.name === tool.name),
            );
          }
          return tool.execute(args, context);
        },
      }),
    );
    api.tools = limitCalls(guarded, api.config);
    api.group = { server: name, definitions: loaded.definitions, excluded: excludedNames(loaded.tools, api.tools) };
    api.downReason = undefined;
  }

  private onFailure(name: string, api: Api, error: unknown): void {
    api.downReason = `${labelOf(name)} is down: its document could not be read.`;
    const message = `${labelOf(name)} was not loaded: ${messageOf(error)}`;
    if (api.failures === 0) this.options.onDiagnostic({ severity: "error", code: "server_failed", path: "", message });
    const delay = Math.min(RETRY_MS.first * 2 ** api.failures++, RETRY_MS.most);
    api.retryTimer = setTimeout(() => void this.retry(name), delay).unref();
  }
}

function labelOf(name: string): string {
  return `The API ${JSON.stringify(name)}`;
}
