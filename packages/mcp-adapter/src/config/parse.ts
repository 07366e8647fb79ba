import { dirname, resolve } from "node:path";
import type { Diagnostic } from "@toolshape/schema-ast";
import { assertKnownOptions, isObject } from "@toolshape/schema-ast/internal";
import { withoutRepeats } from "../diagnostics.ts";
import { serverEnvironment } from "../transports/environment.ts";
import { toOpenApiConfig, toServerConfig } from "./check-entry.ts";
import { chooseClient } from "./clients/choose-client.ts";
import { at } from "./clients/client.ts";
import { codex } from "./clients/codex.ts";
import { isSwitchedOff } from "./clients/file-restrictions.ts";
import { readEntriesWith } from "./entries.ts";
import { ignoredAtTop } from "./ignored-keys.ts";
import { originOf } from "./moved-file.ts";
import { OtherFiles } from "./other-files.ts";
import type { McpServerConfig, OpenApiConfig } from "./server-config.ts";
import { isToml, readJson, readToml } from "./syntax.ts";
import { GATEWAY_TOKEN, STORE_KEY, without } from "./variables.ts";

export interface ParseOptions {
  /** Named in messages. It also tells which client saved the file, and where relative paths start. */
  fileName?: string;
  /** Where variables are looked up. The default is `process.env`. */
  env?: Record<string, string | undefined>;
  /** The folder that the client works in, by which its project is found. The default is the current one. */
  cwd?: string;
  /** Told of each further file or folder that the result depends on, whether or not it exists. */
  onOtherFile?(path: string): void;
}

export interface McpConfig {
  /** The enabled servers, with their variables replaced. */
  mcpServers: Record<string, McpServerConfig>;
  /** The enabled entries that name an OpenAPI document, if there are any. */
  apis?: Record<string, OpenApiConfig>;
  /** An error for each entry that was left out, and a warning for what was ignored in the others. */
  diagnostics: Diagnostic[];
  /** For a file that `toolshape init` made, the client's file that its entries came from. */
  movedFrom?: string;
}

/**
 * Reads a configuration as the MCP client that saved it would.
 * @throws if it lists no server, or its syntax or that of another file of the client is broken.
 */
export function parseMcpConfig(text: string, options: ParseOptions = {}): McpConfig {
  assertKnownOptions("parseMcpConfig", options, { fileName: true, env: true, cwd: true, onOtherFile: true });
  const { fileName, cwd = process.cwd() } = options;
  const env = without(STORE_KEY, options.env ?? process.env);
  const source = fileName ?? "The configuration";
  const content = text.replace(/^\uFEFF/, "");
  const isCodex = isToml(content, fileName);
  const document = (isCodex ? readToml : readJson)(content, source);
  const origin = originOf(document, source);
  const others = new OtherFiles(options.onOtherFile);
  const listing = { document, path: resolve(origin?.movedFrom ?? fileName ?? "mcp.json"), cwd, env, others };
  const client = isCodex ? codex : chooseClient(listing);
  const entries = client.servers(listing);
  if (Object.keys(entries).length === 0 && !origin) throw noServers(source, document, isCodex);

  const file = origin ? { ...listing, document: others.read(listing.path)[0]?.document } : listing;
  const allEntries = origin ? { ...client.servers(file), ...entries } : entries;
  const settings = client.settings?.(file) ?? [];
  const diagnostics = ignoredAtTop(document).map((key): Diagnostic => {
    const message = `${source} has the key "${key}" outside of any entry, where it is ignored.`;
    return { severity: "warning", code: "ignored_key", path: "", message };
  });
  const configs = readEntriesWith<McpServerConfig | OpenApiConfig>(
    {
      translate(entry, name, warn) {
        const isProgram = (entry.command ?? entry.executable ?? at(entry, "transport", "command")) != null;
        const context = {
          ...file,
          name,
          entries: allEntries,
          settings,
          warn,
          env: isProgram ? without(GATEWAY_TOKEN, env) : env,
        };
        return isSwitchedOff(context) ? undefined : client.translate(entry, context);
      },
      check(entry) {
        if (entry.openapi != null) return toOpenApiConfig(entry, dirname(file.path));
        const config = toServerConfig(entry);
        if (!origin?.inheritEnv || !("command" in config)) return config;
        return { ...config, env: serverEnvironment({ ...(env as Record<string, string>), ...config.env }) };
      },
    },
    entries,
    withoutRepeats((diagnostic) => diagnostics.push(diagnostic)),
  );
  const apis = configs.filter((named): named is [string, OpenApiConfig] => "openapi" in named[1]);
  const servers = configs.filter((named): named is [string, McpServerConfig] => !("openapi" in named[1]));
  return {
    mcpServers: Object.fromEntries(servers),
    ...(apis.length > 0 && { apis: Object.fromEntries(apis) }),
    diagnostics,
    ...(origin && { movedFrom: origin.movedFrom }),
  };
}

/** Its `code` is `"empty_config"` where the file is sound, and its list of servers is empty. */
function noServers(source: string, document: unknown, isCodex: boolean): Error {
  const keys = ["mcpServers", "servers", "mcp", "context_servers"];
  const expected = isCodex
    ? "a [mcp_servers.NAME] table"
    : `an object of them under ${keys.map((key) => `"${key}"`).join(" or ")}`;
  const isSound = isCodex
    ? Object.keys(document ?? {}).length > 0
    : [...keys, "projects"].some((key) => isObject(at(document, key)));
  return Object.assign(
    new Error(`${source} lists no MCP servers: expected ${expected}.`),
    isSound && { code: "empty_config" },
  );
}
