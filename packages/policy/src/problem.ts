import { closest, distance } from "fastest-levenshtein";

export type Path = (string | number)[];

export interface Problem {
  /** From the policy's root, such as `["rules", 0, "tools"]`. */
  path: Path;
  message: string;
  /** For a name that matches nothing, patterns of all tools that it may have been meant for. */
  unguarded?: readonly string[];
}

/** One pattern of a guard, and where it is written. */
export interface PlacedPattern {
  pattern: string;
  prefix?: string;
  path: Path;
}

export type Check = (value: unknown, path: Path) => Problem[];

const MAX_LISTED = 40;

export function eachOf(value: object, path: Path, check: Check): Problem[] {
  return Object.entries(value).flatMap(([key, member]) =>
    check(member, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

export function unknownName(path: Path, problem: string, name: unknown, known: readonly string[]): Problem {
  const written = String(name).normalize("NFKC").toLowerCase();
  const nearest = closest(written, known);
  const isNear = distance(written, nearest.toLowerCase()) <= nearest.length / 2;
  const hint = isNear
    ? `Did you mean ${nearest}?`
    : `There are: ${[...new Set(known)].slice(0, MAX_LISTED).join(", ")}.`;
  return { path, message: `${problem}. ${hint}` };
}

export function describeProblem({ path, message }: Problem): string {
  const place = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  return `${place.slice(1) || "The file"}: ${message}`;
}

/** @throws TypeError with all of them. */
export function assertNone(problems: Problem[]): void {
  if (problems.length > 0) throw new TypeError(problems.map(describeProblem).join("\n"));
}
