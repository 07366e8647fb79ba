// Usage: npm run rules. Rewrites wiki/rules.md from the validator's rules.
import { writeSection } from "../support/generated-section.ts";
import { rulesByStage } from "./page.ts";

writeSection("wiki/rules.md", "rules", rulesByStage());
