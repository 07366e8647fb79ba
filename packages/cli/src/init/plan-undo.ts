import { existsSync, readFileSync } from "node:fs";
import { at, originOf, tableAt } from "@toolshape/mcp-adapter/internal";
import { realPathOf } from "../write-file.ts";
import { backupNames, backupsNamed, type Change, filesIn, ownFolder, readForEditing, unlessFailing } from "./change.ts";
import { gatewayIn, wordsOf } from "./gateway-entry.ts";
import {
  assertEdited,
  type Edit,
  holdsSame,
  type Move,
  movedOut,
  ownKeysOf,
  readIfSound,
  serversIn,
  type Texts,
  tablesOf,
} from "./move.ts";
import { type Syntax, syntaxOf } from "./syntax.ts";

/** For all that `init` has changed, or only for the clients' files that are named. */
export function planUndo(named: string[]): Change[] {
  const movedPaths = filesIn(ownFolder()).filter((path) => /-[\da-f]{8}\.(json|toml)$/.test(path));
  return movedPaths.flatMap((movedPath) =>
    unlessFailing(movedPath, () => {
      const moved = readForEditing(movedPath);
      const syntax = syntaxOf(moved, movedPath);
      const path = originOf(syntax.read(moved, movedPath), movedPath)?.movedFrom;
      if (!path || (named.length > 0 && !named.map(realPathOf).includes(realPathOf(path)))) return [];
      if (!existsSync(path))
        return { title: path, lines: [`left alone: it is gone. Its servers are in ${movedPath}`], writes: [] };
      return {
        title: path,
        ...changeOf(syntax, { client: readForEditing(path), moved }, { client: path, moved: movedPath }),
      };
    }),
  );
}

function changeOf(syntax: Syntax, texts: Texts, paths: Texts): Omit<Change, "title"> {
  const [client, moved] = [syntax.read(texts.client, paths.client), syntax.read(texts.moved, paths.moved)];
  const { ofClient, ofMoved } = backupNames(paths.moved);
  const lines: string[] = [];
  const edits: Edit[] = [];
  let text = texts.client;

  for (const table of tablesOf(moved)) {
    const entryOf = (document: unknown, name: string): unknown => at(document, ...table, name);
    const names = serversIn(moved, table).filter((name) => entryOf(client, name) === undefined);
    const replaced = serversIn(moved, table).filter(
      (name) => !names.includes(name) && !holdsSame(entryOf(client, name), entryOf(moved, name)),
    );
    if (names.length > 0) lines.push(`back   ${names.join(", ")}`);
    for (const name of replaced)
      lines.push(`stays  ${name}, which you have added again. The moved one goes into the backups.`);
    for (const name of names) {
      const keys = ownKeysOf(entryOf(moved, name));
      if (keys.length > 0) lines.push(`note   ${name} has ${keys.join(" and ")}, which its client may not heed.`);
    }
    text = syntax.put(text, table, syntax.take(texts.moved, table, names).blocks);
    edits.push(...names.map((name) => ({ table, name, entry: entryOf(moved, name) })));
  }
  const moves = tablesOf(client).flatMap((table): Move[] => {
    const name = gatewayIn(tableAt(client, ...table), paths.moved);
    return name
      ? [{ table, names: serversIn(moved, table), gateway: { name, entry: tableAt(client, ...table, name) } }]
      : [];
  });
  for (const { table, gateway } of moves) {
    text = syntax.take(text, table, [gateway.name]).rest;
    edits.push({ table, name: gateway.name });
    const words = wordsOf(gateway.entry);
    const flags = words
      .slice(words.indexOf("serve"))
      .filter((word, at, all) => /^--/.test(`${word}`) && all[at + 1] !== paths.moved);
    if (flags.length > 0) lines.push(`note   these flags of the gateway will no longer hold: ${flags.join(" ")}`);
  }
  assertEdited(syntax, texts.client, text, edits);

  // If moving them out of a backup gives the two files as they are, nothing has changed since, and its bytes come back.
  const header = syntax.write({ toolshape: at(moved, "toolshape") });
  const backups = backupsNamed(ofClient).map((path) => readFileSync(path, "utf8"));
  const restored = syntax.read(text, "");
  const original = backups.find(
    (backup) =>
      // One from a later `init` has the gateway's entry in it.
      holdsSame(readIfSound(syntax, backup), restored) &&
      holdsSame(movedOut(syntax, { client: backup, moved: header }, moves), texts),
  );
  return {
    lines: [...lines, `gone   ${[...new Set(moves.map(({ gateway }) => gateway.name)), paths.moved].join(" and ")}`],
    writes: [
      { path: paths.client, was: texts.client, text: original ?? text, backupName: ofClient },
      { path: paths.moved, was: texts.moved, backupName: ofMoved },
    ],
  };
}
