// A client lets a project's entry hide or change the user's of the same name. It cannot do so with one behind the gateway.
import { readFileSync } from "node:fs";
import { tableAt } from "@toolshape/mcp-adapter/internal";
import { type ClientFile, filesBeside } from "./client-files.ts";
import { holdsSame, projectOf, readIfSound, tablesOf } from "./move.ts";
import { syntaxOf, type Table } from "./syntax.ts";

/** Gives the file that has another entry of this name, for a place where the table's own holds too. */
export type FindNamesake = (table: Table, name: string) => string | undefined;

export function namesakesOf(file: ClientFile, document: unknown): FindNamesake {
  const others = filesBeside(file, Object.keys(tableAt(document, "projects"))).map((other) => {
    const text = readFileSync(other.path, "utf8");
    return { ...other, document: readIfSound(syntaxOf(text, other.path), text) };
  });
  const listings = [{ ...file, document }, ...others].flatMap(({ path, project, document }) =>
    tablesOf(document).map((table) => ({
      path,
      project: projectOf(table) ?? project,
      entries: tableAt(document, ...table),
    })),
  );
  return (table, name) => {
    const own = projectOf(table) ?? file.project;
    return listings.find(
      ({ project, entries }) =>
        (!project || !own || project === own) &&
        Object.hasOwn(entries, name) &&
        !holdsSame(entries[name], tableAt(document, ...table, name)),
    )?.path;
  };
}
