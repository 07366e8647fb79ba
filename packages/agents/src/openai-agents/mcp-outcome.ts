// The SDK's MCP tools give a refusal as if it were a result, and a lost answer as if it were a refusal. Such a tool does
// not lead to its server either. So the classes of servers are made to tell, but only of the calls that a script makes.
import { AsyncLocalStorage } from "node:async_hooks";
import { MCPServerSSE, MCPServerStdio, MCPServerStreamableHttp } from "@openai/agents";
import { withEffect } from "@toolshape/sandbox/internal";
import type { ToolError } from "@toolshape/schema-ast";

/** Told that a call has failed, with its effect. */
type Listener = (effect: ToolError["effect"]) => void;

let listeners: AsyncLocalStorage<Listener> | undefined;

export function watchingMcpCalls<Value>(invoke: () => Value, onFailure: Listener): Value {
  listeners ??= listenToServers();
  return listeners.run(onFailure, invoke);
}

function listenToServers(): AsyncLocalStorage<Listener> {
  const current = new AsyncLocalStorage<Listener>();
  for (const { prototype } of [MCPServerStdio, MCPServerStreamableHttp, MCPServerSSE]) {
    const { callToolResult } = prototype;
    prototype.callToolResult = function (...args) {
      const call = callToolResult.apply(this, args);
      const tell = current.getStore();
      if (tell) {
        call.then(
          ({ isError }) => isError && tell(undefined),
          (error) => tell(withEffect(error).effect),
        );
      }
      return call;
    };
  }
  return current;
}
