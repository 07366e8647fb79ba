import { ANTHROPIC_RULES } from "./anthropic.ts";
import { ANTHROPIC_STRICT_RULES } from "./anthropic-strict.ts";
import { CALLABILITY_RULES } from "./callability.ts";
import { COMPILATION_RULES } from "./compilation.ts";
import { GEMINI_RULES } from "./gemini.ts";
import { NAME_RULES } from "./names.ts";
import { OPENAI_RULES } from "./openai.ts";
import { OPENAI_STRICT_RULES } from "./openai-strict.ts";
import type { Rule } from "./rule.ts";
import { STRICT_RULES } from "./strict.ts";
import { TRANSPORT_RULES } from "./transport.ts";
import { VALIDITY_RULES } from "./validity.ts";

export const RULES: Rule[] = [
  ...TRANSPORT_RULES,
  ...NAME_RULES,
  ...VALIDITY_RULES,
  ...COMPILATION_RULES,
  ...OPENAI_RULES,
  ...STRICT_RULES,
  ...OPENAI_STRICT_RULES,
  ...ANTHROPIC_RULES,
  ...ANTHROPIC_STRICT_RULES,
  ...GEMINI_RULES,
  ...CALLABILITY_RULES,
];
