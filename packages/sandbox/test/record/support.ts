import { createSandbox } from "@toolshape/sandbox";
import { memoryStore } from "@toolshape/store";
import { broken, hanging, tool } from "../sandbox/support.ts";

/** One store, and sandboxes that share nothing else, as if each had a process of its own. */
export function shop(shared = memoryStore()) {
  const saved: unknown[] = [];
  const link = { fault: undefined as undefined | (() => Promise<never>), keys: [] as string[] };
  const tools = [
    tool("save", (args) => ({ number: saved.push(args) })),
    tool("pay", (args) => saved.push(args), { needsApproval: true }),
    tool("look", () => "seen", { annotations: { readOnlyHint: true } }),
    hanging(),
    broken,
  ];
  function replica(options = {}) {
    const store = { ...shared };
    for (const method of ["get", "set", "add", "delete"]) {
      store[method] = (...args) => {
        if (method === "set") link.keys.push(args[0]);
        return link.fault?.() ?? shared[method](...args);
      };
    }
    return { store, sandbox: createSandbox(tools, { store, pause: true, ...options }) };
  }
  return { saved, link, tools, replica };
}

export const down = () => Promise.reject(new Error("the disk is gone"));
export const statusesOf = ({ toolCalls }) => toolCalls.map((call) => call.status);
