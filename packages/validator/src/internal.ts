// For the command line and the report's page: all that needs no Ajv, which takes longer to load than a check takes.
export { adaptList } from "./adapt/adapt-list.ts";
export { impliedTypes, partsOf, typesOf, unionsOf, valuesOf } from "./adapt/parts.ts";
export { fixToolsList } from "./fix.ts";
export { FINDING_CODES } from "./rules/index.ts";
export { isMinor } from "./rules/losses.ts";
export { TARGETS } from "./targets.ts";
export { validateEachTool, validateToolsList } from "./validate.ts";
