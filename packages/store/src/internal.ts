// What toolshape's own packages share. Nothing here is a promise to other programs.

export { claimsOf, EVERYONE, userNameOf, userOf } from "./caller.ts";
export { readKeys } from "./cipher.ts";
export { type Lease, type Leases, leases } from "./leases.ts";
export { Lists } from "./lists.ts";
export { hashOf } from "./records.ts";
export { withCommonRules } from "./store.ts";
