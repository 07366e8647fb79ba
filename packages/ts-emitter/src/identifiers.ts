import type { Tool, ToolDefinition } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import { isReservedGlobal, isReservedWord } from "./reserved.ts";

/** How a script calls a tool: `name(…)`, or `namespace.name(…)`. */
export interface ToolIdentifier {
  namespace?: string;
  name: string;
}

type NamedTool = Pick<ToolDefinition, "name" | "namespace" | "description"> & Pick<Tool, "identifier">;

/** A tool's or a namespace's wish for an identifier in one scope. */
interface Claim {
  original: string;
  /** Orders claims on the very same name, so that the list's order does not: a namespace, then tools by description. */
  tieBreak: string;
  /** The identifier that it has been given before, and keeps. */
  pinned?: string;
  granted: string;
}

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

/**
 * The identifier of each tool, parallel to the list. They are distinct, and do not depend on the list's order.
 * A tool that has an `identifier` keeps it, and so does its namespace.
 */
export function assignIdentifiers(tools: readonly NamedTool[]): ToolIdentifier[] {
  const globals: Claim[] = [];
  const namespaces = new Map<string, { claim: Claim; members: Claim[] }>();
  const claims = tools.map(({ name, namespace, description, identifier }) => {
    const claim = {
      original: String(name ?? ""),
      tieBreak: typeof description === "string" ? ` ${description}` : " ",
      pinned: identifier?.name,
      granted: "",
    };
    if (!namespace) {
      globals.push(claim);
      return { claim };
    }
    let scope = namespaces.get(namespace);
    if (!scope) {
      scope = { claim: { original: String(namespace), tieBreak: "", granted: "" }, members: [] };
      namespaces.set(namespace, scope);
      globals.push(scope.claim);
    }
    scope.claim.pinned ??= identifier?.namespace;
    scope.members.push(claim);
    return { claim, owner: scope.claim };
  });

  grant(globals, isReservedGlobal);
  for (const { members } of namespaces.values()) grant(members, isReservedWord);
  return claims.map(({ claim, owner }) =>
    owner ? { namespace: owner.granted, name: claim.granted } : { name: claim.granted },
  );
}

/** Pinned names go first, then those that are legal as written, then those that are free once respelled; the rest are numbered. */
function grant(claims: Claim[], isReserved: (name: string) => boolean): void {
  for (const claim of claims) {
    const spelled = toIdentifier(String(claim.pinned ?? claim.original));
    claim.granted = isReserved(spelled) ? `${spelled}_` : spelled;
  }
  const rivalsByName = groupBy(claims, ({ granted }) => granted);
  for (const [name, rivals] of rivalsByName) {
    if (rivals.length === 1) continue;
    let number = 2;
    for (const loser of rivals.sort(byPrecedence).slice(1)) {
      while (rivalsByName.has(`${name}_${number}`)) number++;
      loser.granted = `${name}_${number++}`;
    }
  }
}

function byPrecedence(a: Claim, b: Claim): number {
  const pinned = Number(b.pinned !== undefined) - Number(a.pinned !== undefined);
  const respelled = Number(a.original !== a.granted) - Number(b.original !== b.granted);
  return pinned || respelled || compare(a.original, b.original) || compare(a.tieBreak, b.tieBreak);
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** A name with `_` for each character that an identifier cannot hold, and before a leading digit. */
export function toIdentifier(name: string): string {
  if (IDENTIFIER.test(name)) return name;
  const spelled = name.replace(/[^\p{ID_Continue}$]/gu, "_");
  return IDENTIFIER.test(spelled) ? spelled : `_${spelled}`;
}
