// What toolshape's own packages share. Nothing here is a promise to other programs.
export { coversNamespace, identifierOf, staysWithin } from "./namespaces.ts";
export { Offer } from "./offer.ts";
export { asClientsSpell, letters } from "./patterns.ts";
export { isForModel } from "./select-tools.ts";
