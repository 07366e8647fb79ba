import { CALLABILITY_RULES } from "./callability.ts";
import { COMPILATION_RULES } from "./compilation.ts";
import { LOSSES } from "./losses.ts";
import { LIMIT_RULES } from "./restrictions.ts";
import type { Rule } from "./rule.ts";
import { SURPRISE_RULES } from "./surprises.ts";
import { TRANSPORT_RULES } from "./transport.ts";
import { VALIDITY_RULES } from "./validity.ts";
import { WORDING_RULES } from "./wording.ts";

export const RULES: Rule[] = [
  ...TRANSPORT_RULES,
  ...VALIDITY_RULES,
  ...COMPILATION_RULES,
  ...LIMIT_RULES,
  ...SURPRISE_RULES,
  ...CALLABILITY_RULES,
  ...WORDING_RULES,
];

/** Every code that a tool's finding may have. */
export const FINDING_CODES: string[] = [...new Set([...RULES, ...LOSSES].map(({ code }) => code))];
