// What a server offers besides tools: resources and prompts.
import type {
  Client,
  GetPromptResult,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplateType,
} from "@modelcontextprotocol/client";
import type { ToolContext } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Call } from "../calls/call.ts";
import { CIRCULAR_PAGES, LIST_METHODS, type ListKind, readList } from "../calls/lists.ts";
import { type Result, requestFor } from "../calls/request.ts";

interface Changing {
  /** Calls the listener whenever the server says that the list has changed, until the signal aborts. */
  onChange(listener: () => void, until?: AbortSignal): void;
}

/** Lists have all their pages. A failure is a `ToolError`. */
export interface McpResources extends Changing {
  list(context?: ToolContext): Promise<Resource[]>;
  listTemplates(context?: ToolContext): Promise<ResourceTemplateType[]>;
  read(uri: string, context?: ToolContext): Promise<ReadResourceResult>;
}

export interface McpPrompts extends Changing {
  list(context?: ToolContext): Promise<Prompt[]>;
  get(name: string, args?: Record<string, string>, context?: ToolContext): Promise<GetPromptResult>;
}

/** Runs requests that change nothing. */
export type Read = <T>(
  method: string,
  context: ToolContext,
  work: (call: Call, client: Client) => Promise<T>,
) => Promise<T>;

export function resourcesOf(read: Read, changes: EventTarget): McpResources {
  return {
    onChange: (listener, signal) => changes.addEventListener("resources", listener, { signal }),
    list: (context) => list(read, "resources", context),
    listTemplates: (context) => list(read, "resourceTemplates", context),
    read: (uri, context) => get(read, "resources/read", { uri }, context),
  };
}

export function promptsOf(read: Read, changes: EventTarget): McpPrompts {
  return {
    onChange: (listener, signal) => changes.addEventListener("prompts", listener, { signal }),
    list: (context) => list(read, "prompts", context),
    get: (name, args, context) => get(read, "prompts/get", { name, arguments: args }, context),
  };
}

function list<Entry>(read: Read, kind: ListKind, context: ToolContext = {}): Promise<Entry[]> {
  return read(LIST_METHODS[kind], context, async (call, client) => {
    const { entries, mayBeIncomplete } = await readList(client, kind, { signal: call.signal });
    if (mayBeIncomplete) call.note(`The server ${CIRCULAR_PAGES}.`);
    return entries.filter(isObject) as Entry[];
  });
}

function get<Value>(read: Read, method: string, params: Result, context: ToolContext = {}): Promise<Value> {
  return read(method, context, async (call, client) => {
    const { resultType, ...result } = await requestFor(call, client, method, params);
    return result as Value;
  });
}
