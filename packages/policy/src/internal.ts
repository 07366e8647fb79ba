// What toolshape's own packages share. Nothing here is a promise to other programs.
export { applyRules, currentRules } from "./apply-rules.ts";
export { assertRules, describeProblem, type Known, problemsOfPolicy } from "./check-rules.ts";
export { liftedByReads } from "./lifted-rules.ts";
export { coversNamespace, identifierOf, staysWithin } from "./namespaces.ts";
export { Offer } from "./offer.ts";
export { asClientsSpell, letters } from "./patterns.ts";
export { isForModel, selectBySettings } from "./select-tools.ts";
