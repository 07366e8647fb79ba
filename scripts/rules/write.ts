// Usage: npm run rules. Rewrites wiki/reference/rules.md from the validator's rules.
import { writeSection } from "@toolshape/testing/generated-section";
import { rulesByStage } from "./page.ts";

writeSection("wiki/reference/rules.md", "rules", rulesByStage());
