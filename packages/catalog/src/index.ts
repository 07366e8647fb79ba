export { asDeclared } from "./as-declared.ts";
export { Catalog, type Names } from "./catalog.ts";
export { createGuide, type ToolGuide } from "./guide.ts";
export { createLearning, type Learner } from "./learn/learning.ts";
export { isUntyped } from "./learn/to-schema.ts";
export { instructionsOf } from "./lines.ts";
export type { SearchOptions, SearchResult } from "./search/index.ts";
export { indexOfTools } from "./tool-index.ts";
