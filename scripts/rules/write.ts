// Usage: npm run rules. Rewrites wiki/rules.md from the validator's rules.
import { writeSection } from "@toolshape/testing/generated-section";
import { rulesByStage } from "./page.ts";

writeSection("wiki/rules.md", "rules", rulesByStage());
