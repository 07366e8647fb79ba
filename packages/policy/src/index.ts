export { assertStillAllowed } from "./offer.ts";
export { type Restrictions, restrictTools, type ToolRule } from "./restrict-tools.ts";
export { type Selection, selectTools } from "./select-tools.ts";
