import type { Claims } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { userNameOf, userOf } from "@toolshape/store/internal";

/** OAuth lists scopes in one string, with spaces between them. */
const SCOPE_CLAIMS = ["scope", "scp"];

/** Whether a token's claims have every key of `wanted`, each with one of its values. A claim may be a list too. */
export function matchesClaims(wanted: Claims, claims: Record<string, unknown> | undefined): boolean {
  return Object.entries(wanted).every(([name, values]) => {
    const claim = claims?.[name];
    if (isObject(values)) return isObject(claim) && matchesClaims(values as Claims, claim);
    const held: unknown[] =
      typeof claim === "string" && SCOPE_CLAIMS.includes(name) ? claim.split(" ") : [claim].flat();
    return [values].flat().some((value) => held.includes(value));
  });
}

/**
 * Whether the person with these claims may decide on a call whose rule has `approvers`. They must be known by name, or
 * they could be the requester.
 * @param requester is the `user` of the run.
 */
export function mayDecide(
  approvers: Claims,
  claims: Record<string, unknown> | undefined,
  requester: string | undefined,
): boolean {
  const decider = userOf({ extra: claims });
  return decider !== undefined && decider !== requester && matchesClaims(approvers, claims);
}

/**
 * The wanted claim that the token only points to, if the others match. Entra does so with `groups` for someone who has
 * over 200, and a rule for one of those groups would pass them over.
 */
export function claimLeftOut(wanted: Claims, claims: Record<string, unknown> | undefined): string | undefined {
  const elsewhere = claims?._claim_names;
  if (!isObject(elsewhere)) return undefined;
  const isLeftOut = (name: string): boolean => Object.hasOwn(elsewhere, name) && claims?.[name] === undefined;
  const others = Object.fromEntries(Object.entries(wanted).filter(([name]) => !isLeftOut(name)));
  return matchesClaims(others, claims) ? Object.keys(wanted).find(isLeftOut) : undefined;
}

/** Whether they single out people, and not a group or a role. */
export function namesPeople(wanted: Claims | undefined): boolean {
  const extra = Object.fromEntries(Object.keys(wanted ?? {}).map((name) => [name, name]));
  return (userOf({ extra }) ?? userNameOf({ extra })) !== undefined;
}
