import { existsSync } from "node:fs";
import { basename, normalize } from "node:path";
import { type McpConfig, parseMcpConfig, restrictTools } from "@toolshape/mcp-adapter";
import { at, chooseClient, headerOf, originOf, serverEnvironment, tableAt } from "@toolshape/mcp-adapter/internal";
import { takeSecret } from "../own-secrets.ts";
import { backupNames, type Change, movedPathOf, readForEditing, unlessFailing } from "./change.ts";
import type { ClientFile } from "./client-files.ts";
import { gatewayEntry, gatewayIn, habitsOf, wordsOf } from "./gateway-entry.ts";
import {
  assertEdited,
  type Edit,
  holdsSame,
  type Move,
  movedOut,
  NOT_EDITABLE,
  ownKeysOf,
  projectOf,
  serversIn,
  type Texts,
  tablesOf,
} from "./move.ts";
import { type FindNamesake, namesakesOf } from "./namesakes.ts";
import { isGateway, obstacleTo } from "./obstacles.ts";
import { type Syntax, syntaxOf, type Table } from "./syntax.ts";

/** Without these, the gateway would not find the sign-ins that the user makes in this shell. */
const OWN_VARIABLES = ["TOOLSHAPE_STORE", "TOOLSHAPE_STORE_KEY", "XDG_DATA_HOME"];

interface OpenFile extends ClientFile {
  client: string;
  text: string;
  syntax: Syntax;
  document: unknown;
  movedPath: string;
}

/** It gives nothing for a file without servers. */
export function planMove(found: ClientFile): Change | undefined {
  const title = found.client ? `${found.client}: ${found.path}` : found.path;
  return unlessFailing(title, () => {
    const file = open(found);
    if (tablesOf(file.document).length === 0) return undefined;
    const reason = reasonToLeave(file);
    return { title, ...(reason ? { lines: [`left alone: ${reason}`], writes: [] } : changeOf(file)) };
  });
}

function open(file: ClientFile): OpenFile {
  const { path } = file;
  const text = readForEditing(path);
  const syntax = syntaxOf(text, path);
  const document = syntax.read(text, path);
  const byKeys = at(document, "servers") ? "VS Code" : "client";
  const client =
    file.client ?? (syntax.extension === ".toml" ? "Codex" : (chooseClient({ document, path }).name ?? byKeys));
  return { ...file, client, text, syntax, document, movedPath: movedPathOf(client, path, syntax.extension) };
}

function reasonToLeave({ path, document, isShared }: OpenFile): string | undefined {
  if (originOf(document, path)) return "its servers have been moved here.";
  if (isShared)
    return `it is in Git, and the gateway's entry fits only this machine. To change it: toolshape init ${path}`;
  const entries = tablesOf(document).flatMap((table) => Object.values(tableAt(document, ...table)));
  const servesThis = (entry: unknown): boolean => wordsOf(entry).some((word) => mayName(String(word), path));
  return entries.some((entry) => isGateway(entry) && servesThis(entry)) ? "a gateway serves it already." : undefined;
}

/** What a variable or a relative path starts from is the client's to say, so only the rest is compared. */
function mayName(word: string, path: string): boolean {
  const rest = normalize(word.replace(/^.*(?:[}=%~]|\$\w+|\.\.)/, ""));
  return basename(rest) === basename(path) && path.endsWith(rest);
}

function changeOf(file: OpenFile): Omit<Change, "title"> {
  const { client, path, text, syntax, document, movedPath } = file;
  const { caveat, passesEnvironment } = habitsOf(client);
  const name = gatewayNameIn(file);
  const findNamesake = namesakesOf(file, document);
  const verdicts = tablesOf(document).map((table) => judge(file, table, findNamesake));
  const moves = verdicts.flatMap(({ table, names, variables }): Move[] => {
    const earlier = at(document, ...table, name) as Record<string, unknown> | undefined;
    const gateway = { name, entry: gatewayEntry(client, movedPath, variables, earlier) };
    return names.length > 0 || earlier ? [{ table, names, gateway }] : [];
  });
  const movedEarlier = movedTextOf(file);
  const header = headerOf({ movedFrom: path, inheritEnv: passesEnvironment ?? false });
  const before = { client: text, moved: movedEarlier ?? syntax.write(header) };
  const after = movedOut(syntax, before, moves);
  assertHarmless(file, before, after, moves);

  const lines = verdicts.flatMap((verdict) => verdict.lines);
  const isMoving = moves.some(({ names }) => names.length > 0);
  if (isMoving) lines.push(`to     ${movedPath}`);
  if (after.client !== text) lines.push(`entry  ${name}: ${wordsOf(moves[0]?.gateway.entry).join(" ")}`);
  else if (moves.length > 0) lines.push(`${name} serves ${movedPath} already`);
  lines.push(...replacements(document, syntax.read(before.moved, movedPath), moves));
  if (isMoving && caveat) lines.push(`note   ${caveat}`);
  const { ofClient, ofMoved } = backupNames(movedPath);
  return {
    lines,
    writes: [
      ...(after.moved === before.moved
        ? []
        : [{ path: movedPath, was: movedEarlier, text: after.moved, backupName: ofMoved }]),
      ...(after.client === text ? [] : [{ path, was: text, text: after.client, backupName: ofClient }]),
    ],
    served: verdicts.map(({ table, mcpServers }) => ({ movedPath, project: projectOf(table), mcpServers })),
  };
}

/** The user may have restricted an entry since it was moved, and then have added its server again. */
function replacements(client: unknown, moved: unknown, moves: Move[]): string[] {
  return moves.flatMap(({ table, names }) =>
    names.flatMap((name) => {
      const [earlier, later] = [moved, client].map((document) => at(document, ...table, name));
      if (earlier === undefined || holdsSame(earlier, later)) return [];
      const lost = ownKeysOf(earlier).filter((key) => !holdsSame(at(earlier, key), at(later, key)));
      const loss = lost.length > 0 ? `, whose ${lost.join(" and ")} will no longer hold` : "";
      return `note   ${name} replaces the one that was moved earlier${loss}.`;
    }),
  );
}

/** What an earlier run has moved. */
function movedTextOf({ syntax, movedPath }: OpenFile): string | undefined {
  if (!existsSync(movedPath)) return undefined;
  const text = readForEditing(movedPath);
  if (originOf(syntax.read(text, movedPath), movedPath)) return text;
  throw new Error(`${movedPath} has lost its "toolshape" section.`);
}

function assertHarmless(file: OpenFile, before: Texts, after: Texts, moves: Move[]): void {
  const { syntax, document } = file;
  const gone = moves.flatMap(({ table, names }) => names.map((name): Edit => ({ table, name })));
  const gateways = moves.map(({ table, gateway }): Edit => ({ table, ...gateway }));
  const arrived = gone.map(({ table, name }): Edit => ({ table, name, entry: at(document, ...table, name) }));
  assertEdited(syntax, before.client, after.client, [...gone, ...gateways]);
  assertEdited(syntax, before.moved, after.moved, arrived);
  for (const { table, names, gateway } of moves) {
    if (names.length > 0) assertGatewayIsAdmitted(file, after.client, table, gateway.name);
  }
}

/** A project's entry would hide the user's of the same name. In Claude Code's own file that is meant: it serves both. */
function gatewayNameIn({ document, movedPath, isUsers }: OpenFile): string {
  const tables = tablesOf(document).map((table) => tableAt(document, ...table));
  const freeName = (name: string): string =>
    tables.some((table) => Object.hasOwn(table, name)) ? freeName(`${name}-gateway`) : name;
  return (
    tables.map((table) => gatewayIn(table, movedPath)).find(Boolean) ??
    freeName(isUsers ? "toolshape" : "toolshape-project")
  );
}

interface Verdict {
  table: Table;
  /** Those that can move. */
  names: string[];
  mcpServers: McpConfig["mcpServers"];
  variables: string[];
  lines: string[];
}

function judge(file: OpenFile, table: Table, findNamesake: FindNamesake): Verdict {
  const { document, movedPath } = file;
  const entries = tableAt(document, ...table);
  const candidates = serversIn(document, table).filter((name) => name !== gatewayIn(entries, movedPath));
  const { config } = asMoved(file, table, candidates);
  const obstacles = new Map(
    candidates.map((name) => [
      name,
      obstacleTo({ name, entry: entries[name], config, namesake: findNamesake(table, name) }, file),
    ]),
  );
  const names = candidates.filter((name) => !obstacles.get(name));
  const place = projectOf(table) ? ` (in ${projectOf(table)})` : "";
  const staying = [...obstacles].flatMap(([name, obstacle]) =>
    obstacle ? `stays  ${name}${place}: ${obstacle}.` : [],
  );
  const { config: served, variables } = asMoved(file, table, names);
  const lines = [...(names.length > 0 ? [`moves  ${names.join(", ")}${place}`] : []), ...staying];
  return { table, names, mcpServers: served.mcpServers, variables, lines };
}

/** Reads these entries as the gateway would once they are moved, and notes the variables that it needs for that. */
function asMoved(
  { client, path, text, syntax, movedPath }: OpenFile,
  table: Table,
  names: string[],
): { config: McpConfig; variables: string[] } {
  if (names.length === 0) return { config: { mcpServers: {}, diagnostics: [] }, variables: [] };
  const { blocks } = syntax.take(text, table, names);
  if (!names.every((name) => blocks.some((block) => block.name === name))) throw new Error(NOT_EDITABLE);
  const moved = syntax.put(syntax.write(headerOf({ movedFrom: path, inheritEnv: false })), table, blocks);
  const { passesEnvironment, forward } = habitsOf(client);
  const asked = new Set(OWN_VARIABLES);
  const env = new Proxy(passesEnvironment || forward ? process.env : serverEnvironment(), {
    getOwnPropertyDescriptor(variables, name) {
      asked.add(String(name));
      return Reflect.getOwnPropertyDescriptor(variables, name);
    },
  });
  const config = parseMcpConfig(moved, { fileName: movedPath, env, cwd: projectOf(table) });
  const values: NodeJS.ProcessEnv = { ...process.env, TOOLSHAPE_STORE_KEY: takeSecret("TOOLSHAPE_STORE_KEY") };
  return { config, variables: [...asked].filter((name) => values[name] || moved.includes(name)) };
}

/** A list of allowed servers, or a rule against all other tools, would leave the client with nothing. */
function assertGatewayIsAdmitted({ path }: OpenFile, text: string, table: Table, name: string): void {
  const entry = parseMcpConfig(text, { fileName: path, cwd: projectOf(table) }).mcpServers[name];
  if (entry && restrictTools([{ name: "execute_code" }], entry).length > 0) return;
  throw new Error(`its settings would keep the gateway out. Allow the server "${name}" there, and run init again.`);
}
