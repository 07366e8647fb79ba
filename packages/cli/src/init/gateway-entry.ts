// The gateway's entry, as each client needs it.
import { realpathSync } from "node:fs";
import { tableAt } from "@toolshape/mcp-adapter/internal";

type Entry = Record<string, unknown>;

interface Habits {
  /** Its servers get all of its environment. */
  passesEnvironment?: boolean;
  /** How an entry asks for a variable, where they do not. */
  forward?(names: string[], entry: Entry): Entry;
  /** What else its entries have. */
  keys?: Entry;
  caveat?: string;
}

/** A client that is started from the desktop has few folders on its PATH, so both are absolute. */
const NODE = process.execPath;
export const SCRIPT: string = realpathSync(process.argv[1] as string);

const inEnv =
  (spell: (name: string) => string): Habits["forward"] =>
  (names, entry) => ({
    env: { ...Object.fromEntries(names.map((name) => [name, spell(name)])), ...tableAt(entry.env) },
  });
const SWITCHES =
  "tools that you switched off in its settings window come back, until an entry's disabledTools has them.";

const HABITS: Record<string, Habits> = {
  "Claude Code": { passesEnvironment: true, keys: { type: "stdio" } },
  "Claude Desktop": { caveat: SWITCHES },
  Cline: { forward: inEnv((name) => `\${env:${name}}`) },
  Codex: {
    forward: (names, entry) => ({ env_vars: [...new Set([entry.env_vars ?? [], names].flat())] }),
    // Codex starts a turn without a server that is not required, unless it is up within a second.
    keys: { required: true, startup_timeout_sec: 40 },
  },
  Copilot: { forward: inEnv((name) => `$${name}`), keys: { type: "local", tools: ["*"] } },
  Cursor: { passesEnvironment: true, caveat: SWITCHES },
  "Gemini CLI": {
    forward: inEnv((name) => `$${name}`),
    caveat: "behind the gateway, a server gets only those of your variables that its entry names.",
  },
  opencode: { passesEnvironment: true, keys: { type: "local" } },
  "VS Code": { passesEnvironment: true, keys: { type: "stdio" }, caveat: SWITCHES },
};

export function habitsOf(client: string): Habits {
  return HABITS[client] ?? { passesEnvironment: true };
}

/** An entry's command and arguments, whichever way its client writes them. */
export function wordsOf(entry: unknown): unknown[] {
  const { command, args } = tableAt(entry);
  return [command ?? [], args ?? []].flat();
}

/** The name of the entry in a table that serves this file. */
export function gatewayIn(table: Entry, movedPath: string): string | undefined {
  return Object.keys(table).find((name) => wordsOf(table[name]).includes(movedPath));
}

/** An earlier entry keeps the flags and keys that the user gave it, and gets the present place of toolshape. */
export function gatewayEntry(client: string, movedPath: string, variables: string[], earlier: Entry = {}): Entry {
  const { forward, keys } = habitsOf(client);
  const words = wordsOf(earlier);
  const args = [
    SCRIPT,
    ...(words.includes("serve") ? words.slice(words.indexOf("serve")) : ["serve", "--config", movedPath]),
  ];
  const start = client === "opencode" ? { command: [NODE, ...args] } : { command: NODE, args };
  return { ...start, ...keys, ...earlier, ...start, ...(variables.length > 0 && forward?.(variables, earlier)) };
}
