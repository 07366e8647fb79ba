// What toolshape's own packages share. Nothing here is a promise to other programs.
export { applyRules, currentRules } from "./apply-rules.ts";
export { assertRules, problemsOfPolicy, uncheckedNames } from "./check-rules.ts";
export { type Known, KnownNames, knownOn, type Servers } from "./known.ts";
export { withLateChecks } from "./late-names.ts";
export { liftedByReads } from "./lifted-rules.ts";
export { coversNamespace, identifierOf, staysWithin } from "./namespaces.ts";
export { Offer } from "./offer.ts";
export { asClientsSpell, letters } from "./patterns.ts";
export { describeProblem } from "./problem.ts";
export { isForModel, problemsOfSelection, selectBySettings } from "./select-tools.ts";
