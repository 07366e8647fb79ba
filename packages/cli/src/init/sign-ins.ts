import { connectMcpServers, type McpServerConfig } from "@toolshape/mcp-adapter";
import type { Store } from "@toolshape/store";
import { loginCommandFor } from "../login-command.ts";
import { withStore } from "../store.ts";
import { showStep } from "../terminal/progress.ts";

const STARTUP_TIMEOUT_MS = 8000;

/** Servers that have just been moved. */
export interface Served {
  movedPath: string;
  /** The folder in which alone they are found. */
  project?: string;
  mcpServers: Record<string, McpServerConfig>;
}

/** A client's own sign-ins cannot be taken over, and only a server can tell whether it wants one. */
export async function signInNotes(served: Served[]): Promise<string[]> {
  const remote = served.map((group) => ({
    ...group,
    mcpServers: Object.fromEntries(Object.entries(group.mcpServers).filter(([, entry]) => mayWantSignIn(entry))),
  }));
  if (remote.every(({ mcpServers }) => Object.keys(mcpServers).length === 0)) return [];
  return withStore(process.env.TOOLSHAPE_STORE, async (store) => {
    showStep("Asking the remote servers");
    return (await Promise.all(remote.map((group) => notesOn(group, store)))).flat();
  });
}

async function notesOn({ movedPath, project, mcpServers }: Served, store: Store): Promise<string[]> {
  const connection = await connectMcpServers({ mcpServers }, { store, startupTimeout: STARTUP_TIMEOUT_MS });
  await connection.close();
  return connection.down.map(({ name }) => {
    const wantsOne = connection.diagnostics.some(({ server, code }) => server === name && code === "sign_in_required");
    const state = wantsOne ? "needs a sign-in" : "did not answer. If it needs a sign-in";
    return `${name} ${state}${project ? `, from ${project}` : ""}: ${loginCommandFor({ config: [movedPath] })(name)}`;
  });
}

function mayWantSignIn(entry: McpServerConfig): boolean {
  return (
    "url" in entry &&
    !entry.headersHelper &&
    (entry.oauth !== undefined || !new Headers(entry.headers).has("authorization"))
  );
}
