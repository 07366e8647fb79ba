import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import type { OptionNames } from "@toolshape/schema-ast/internal";
import type { ListRoots } from "./calls/call.ts";
import type { RemoteServerConfig } from "./config/server-config.ts";
import type { OAuthOptions } from "./oauth/authorizer.ts";
import type { Credentials } from "./transports/remote.ts";

/** What a program did wrong without failing a call. */
export interface Lapse {
  /** It ended with no request open, or wrote something to stdout that is no message. */
  kind: "exit" | "noise";
  /** Why it ended, or what it wrote. */
  text: string;
}

export interface ConnectOptions extends OAuthOptions {
  /** `false` leaves the tools without their server's name as a namespace. */
  namespaces?: boolean;
  /** Milliseconds that each server has to start and list its tools. The default is 30,000. */
  startupTimeout?: number;
  /** Milliseconds after which slow servers are no longer waited for, provided that one is up. They join later. */
  patience?: number;
  /** In milliseconds. By default a call with a signal has no limit, and one without has five minutes. */
  callTimeout?: number;
  /** Aborts start-up: what was started is ended, and the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Adds `read_resource` and `list_resources` to the tools of each server that has resources. */
  resourceTools?: boolean;
  /** The folders that servers may work in. An entry whose arguments name folders is told only of what lies in those. */
  roots?: ListRoots;
  /** A provider of the MCP SDK that takes the place of the built-in OAuth for a remote server. */
  authProvider?(name: string, config: RemoteServerConfig): Credentials["authProvider"];
  /** Given the tools of all servers whenever a list has changed, or a server has joined, gone down or left. */
  onToolsChanged?(tools: Tool[]): void;
  /** Told of each diagnostic once, during start-up and after it. */
  onDiagnostic?(diagnostic: Diagnostic): void;
  /** Told of what is otherwise passed over, since the connection copes with it. */
  onLapse?(lapse: Lapse, server: string): void;
}

export const CONNECT_OPTIONS: OptionNames<ConnectOptions> = {
  namespaces: true,
  startupTimeout: true,
  patience: true,
  callTimeout: true,
  signal: true,
  resourceTools: true,
  roots: true,
  authProvider: true,
  onToolsChanged: true,
  onDiagnostic: true,
  onLapse: true,
  store: true,
  loginCommand: true,
};
