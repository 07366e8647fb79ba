import { globSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";
import { fromRoot } from "./paths.ts";

/** The server that the fixtures' tools are rendered and recorded under. */
export const FIXTURE_SERVER = "fixtures";
export const FIXTURE_PREFIX = `mcp__${FIXTURE_SERVER}__`;

export interface Fixture {
  name: string;
  tools: McpToolDefinition[];
  path(file: string): string;
  read(file: string): string;
}

/** Every `fixtures/<case>/tools.json`, by name. */
export function loadFixtures(): Fixture[] {
  const names = globSync("*/tools.json", { cwd: fromRoot("fixtures") }).map(dirname);
  return names.sort().map((name) => {
    const path = (file: string): string => fromRoot("fixtures", name, file);
    const read = (file: string): string => readFileSync(path(file), "utf8");
    return { name, tools: JSON.parse(read("tools.json")).tools, path, read };
  });
}

/** A fixture's tools as a carrier of JSON delivers them: an integer beyond 2^53 is a BigInt. */
export function asCarried({ tools }: Fixture): McpToolDefinition[] {
  return parseJson(JSON.stringify(tools)) as McpToolDefinition[];
}

/** The cases with these names, or all of them for no name. */
export function selectFixtures(names: string[]): Fixture[] {
  const fixtures = loadFixtures();
  const unknown = names.find((name) => !fixtures.some((fixture) => fixture.name === name));
  if (unknown !== undefined) throw new Error(`There is no fixtures/${unknown}/tools.json.`);
  return names.length === 0 ? fixtures : fixtures.filter(({ name }) => names.includes(name));
}
