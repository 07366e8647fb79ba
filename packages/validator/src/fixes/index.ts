import { removeDefinitions } from "./definitions.ts";
import { moderniseDialect, moderniseForms } from "./dialect.ts";
import type { Fix } from "./edit.ts";
import * as keywords from "./keywords.ts";
import { inlineReferences, moveDefinitions } from "./references.ts";
import * as unions from "./unions.ts";

/** In the order in which they are tried: of two that mend the same finding, the smaller change comes first. */
export const FIXES: Fix[] = [
  keywords.removeRepeats,
  keywords.flattenTuple,
  moderniseForms,
  moderniseDialect,
  keywords.addItems,
  keywords.addProperties,
  keywords.spellOutBooleans,
  keywords.typeValues,
  keywords.includeBounds,
  keywords.removeIdleKeyword,
  unions.unwrapTypeList,
  unions.splitTypeList,
  unions.listNull,
  unions.swapUnion,
  unions.unwrapMember,
  moveDefinitions,
  inlineReferences,
  removeDefinitions,
  keywords.typeRoot,
];
