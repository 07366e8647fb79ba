import type { History } from "@toolshape/sandbox/history";
import type { CatalogueFor } from "../catalogue/catalogues.ts";
import type { Settings } from "../settings.ts";
import type { Deliveries } from "./deliveries.ts";
import type { MissedRuns } from "./missed-runs.ts";
import type { Pauses } from "./pauses.ts";
import type { RunQuestions } from "./questions.ts";

/** What the tools that start or follow runs share. */
export interface RunServices {
  settings: Settings;
  catalogueFor: CatalogueFor;
  history: History;
  deliveries: Deliveries;
  missed: MissedRuns;
  questions: RunQuestions;
  pauses: Pauses;
}
