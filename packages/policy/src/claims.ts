import type { Claims } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { userOf } from "@toolshape/store/internal";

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
