import type { Store } from "@toolshape/console/internal/ui";
import type { Target } from "@toolshape/validator";
import type { Form, ReportedTool, Verdict } from "../model.ts";

/** The definition as its server lists it, after `check --fix`, or after `adapt`. */
export const VIEWS = ["original", "fixed", "adapted"] as const;

export interface State {
  query: string;
  /** Only tools with at least this verdict are listed. */
  severity: Verdict;
  order: "listed" | "tokens" | "severity";
  /** The form whose tokens the chart shows. */
  form: Form;
  tool: ReportedTool | undefined;
  /** The one target whose findings are shown; the report's default targets if absent. */
  target: Target | undefined;
  view: (typeof VIEWS)[number];
  showsMinor: boolean;
  /** The one rendering that is shown where the window has no room for all four. */
  rendering: Exclude<Form, "json">;
  /** On a narrow screen, the chosen tool covers the list. */
  isDetailOpen: boolean;
}

export type ReportStore = Store<State>;
