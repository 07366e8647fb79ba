import type { Lapse } from "@toolshape/mcp-adapter";
import type { JSONSchema, McpToolDefinition, Tool } from "@toolshape/schema-ast";
import type { Sources } from "@toolshape/sources";
import type { Store } from "@toolshape/store";
import type { ToolFile } from "./tool-file.ts";

export interface SourceOptions {
  file?: string;
  config?: string[];
  url?: string;
  openapi?: string;
  serverCommand?: string[];
  baseUrl?: string;
  outputSchemas?: boolean;
  toolNames?: "path" | "operationId";
  header?: string[];
  store?: string;
  startupTimeout?: number;
}

/** What a command asks of its source beyond the tools. */
export interface SourceNeeds {
  /** A plain JSON Schema will do. */
  acceptsSchema?: boolean;
  /** The command reads `groups`, and itself reports what is wrong with a tool. */
  judgesTools?: boolean;
  /** Servers with resources get the tools `read_resource` and `list_resources`. */
  resourceTools?: boolean;
  /** If a configuration has an entry of this name, the others are not started. */
  onlyServer?: string;
  /** The source opens although no server is up yet, follows its configuration's file, and takes roots. */
  isLongLived?: boolean;
  /** Once one server is up, wait no longer than this for the others. They join the source when they are ready. */
  patienceMs?: number;
  /** Gives up on servers that are still starting. */
  signal?: AbortSignal;
  /** Its callers sign in, and so can have their own accounts. */
  isForTeam?: boolean;
  /** The port that this gateway listens on, by which it knows its own entry in a configuration. */
  ownPort?: number;
  onLapse?(lapse: Lapse): void;
}

/** One server's tools, exactly as it lists them. */
export interface ToolGroup {
  server?: string;
  definitions: McpToolDefinition[];
  /** The names among them that the server's entry in a configuration does not offer. */
  excluded?: Set<string>;
}

export interface Root {
  uri: string;
  name?: string;
}

export interface Source {
  /** How to name the source to a person. */
  label: string;
  groups: ToolGroup[];
  /** The current tools. It is another array whenever the list has changed. */
  tools: Tool[];
  /** Some server was left out, or did not start. */
  isIncomplete?: boolean;
  /** The file that the list came from. */
  file?: ToolFile;
  /** The file holds a plain JSON Schema, and no tools. */
  schema?: JSONSchema;
  /** The live servers. A file and `--openapi` have none of the following. */
  upstream?: Sources;
  /** The listener is told when a list changes, and when a server joins, goes down or leaves. */
  onChange?(listener: () => void): void;
  /** The folders that the gateway's client works in. */
  setRoots?(roots: Root[]): void;
  close?(): Promise<void>;
}

export interface OpenSource extends Source {
  /** What `--store` names. It opens on first use, and closes with the source. */
  store(): Promise<Store>;
}
