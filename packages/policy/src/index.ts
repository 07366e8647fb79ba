export type { Claims } from "@toolshape/schema-ast";
export type { Rules } from "./apply-rules.ts";
export { matchesClaims, mayDecide } from "./claims.ts";
export { assertStillAllowed } from "./offer.ts";
export { type Reads, readsIn } from "./reads.ts";
export { type Restrictions, restrictTools, type ToolRule } from "./restrict-tools.ts";
export type { Rule } from "./rule.ts";
export { type Selection, selectTools } from "./select-tools.ts";
