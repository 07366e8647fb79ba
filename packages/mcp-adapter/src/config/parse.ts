import { dirname, resolve } from "node:path";
import type { Diagnostic } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { withoutRepeats } from "../diagnostics.ts";
import { toOpenApiConfig, toServerConfig } from "./check-entry.ts";
import { chooseClient } from "./clients/choose-client.ts";
import { at } from "./clients/client.ts";
import { codex } from "./clients/codex.ts";
import { isSwitchedOff } from "./clients/file-restrictions.ts";
import { readEntriesWith } from "./entries.ts";
import type { McpServerConfig, OpenApiConfig } from "./server-config.ts";
import { isToml, readJson, readToml } from "./syntax.ts";
import { withoutGatewayToken } from "./variables.ts";

export interface ParseOptions {
  /** Named in messages. It also tells which client saved the file, and where relative paths start. */
  fileName?: string;
  /** Where variables are looked up. The default is `process.env`. */
  env?: Record<string, string | undefined>;
}

export interface McpConfig {
  /** The enabled servers, with their variables replaced. */
  mcpServers: Record<string, McpServerConfig>;
  /** The enabled entries that name an OpenAPI document, if there are any. */
  apis?: Record<string, OpenApiConfig>;
  /** An error for each entry that was left out, and a warning for what was ignored in the others. */
  diagnostics: Diagnostic[];
}

/**
 * Reads a configuration as the MCP client that saved it would.
 * @throws if its syntax is broken or it lists no server.
 */
export function parseMcpConfig(text: string, { fileName, env = process.env }: ParseOptions = {}): McpConfig {
  const source = fileName ?? "The configuration";
  const content = text.replace(/^\uFEFF/, "");
  const isCodex = isToml(content, fileName);
  const file = { document: (isCodex ? readToml : readJson)(content, source), path: resolve(fileName ?? "mcp.json") };
  const client = isCodex ? codex : chooseClient(file);
  const entries = client.servers(file);
  if (Object.keys(entries).length === 0) throw noServers(source, file.document, isCodex);

  const diagnostics: Diagnostic[] = [];
  const configs = readEntriesWith<McpServerConfig | OpenApiConfig>(
    {
      translate(entry, name, warn) {
        if (isSwitchedOff(name, entries, file.document)) return undefined;
        const isProgram = (entry.command ?? at(entry, "transport", "command")) != null;
        return client.translate(entry, { ...file, name, warn, env: isProgram ? withoutGatewayToken(env) : env });
      },
      check: (entry) => (entry.openapi == null ? toServerConfig(entry) : toOpenApiConfig(entry, dirname(file.path))),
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
  };
}

/** Its `code` is `"empty_config"` where the file is sound, and its list of servers is empty. */
function noServers(source: string, document: unknown, isCodex: boolean): Error {
  const keys = ["mcpServers", "servers", "mcp", "context_servers"];
  const expected = isCodex
    ? "a [mcp_servers.NAME] table"
    : `an object of them under ${keys.map((key) => `"${key}"`).join(" or ")}`;
  const isSound = isCodex ? Object.keys(document ?? {}).length > 0 : keys.some((key) => isObject(at(document, key)));
  return Object.assign(
    new Error(`${source} lists no MCP servers: expected ${expected}.`),
    isSound && { code: "empty_config" },
  );
}
