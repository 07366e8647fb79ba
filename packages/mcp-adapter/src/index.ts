export { assertStillAllowed, restrictTools, type ToolRule } from "@toolshape/policy";
export { type McpConfig, type ParseOptions, parseMcpConfig } from "./config/parse.ts";
export type {
  McpServerConfig,
  OAuthConfig,
  OpenApiConfig,
  RemoteServerConfig,
  StdioServerConfig,
} from "./config/server-config.ts";
export { connectMcpServers, type McpConnection } from "./connect.ts";
export { type GetMcpToolsOptions, getMcpTools, type McpClient } from "./get-tools.ts";
export { type LoginOptions, login } from "./oauth/login.ts";
export { type LogoutResult, logout } from "./oauth/logout.ts";
export type { ConnectOptions, Lapse } from "./options.ts";
export type { McpServerInfo } from "./servers/configured-server.ts";
export type { McpPrompts, McpResources } from "./servers/resources.ts";
