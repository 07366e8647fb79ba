import type { ASTNode } from "@toolshape/schema-ast";
import { RULES } from "../rules/index.ts";
import type { Keywords, SchemaDocument } from "../schema-document.ts";
import type { Target } from "../targets.ts";
import { type Abilities, abilitiesOf } from "./abilities.ts";
import { type Form, type ObjectForm, wrapperOf } from "./form.ts";
import { Planner } from "./plan.ts";
import { makeUnambiguous } from "./unambiguous.ts";
import { type Report, writeSchema } from "./write.ts";

const WRAPPER_KEY = "input";
/** A plan may have this many forms for each schema of the original, and a fixed number more. */
const FORMS_PER_SCHEMA = 3;
const SPARE_FORMS = 200;
const REFERENCE_DEPTHS = [Infinity, 6, 4, 3, 2, 1];

/** Gives nothing for a schema that the target takes as it is. */
export type SchemaAdapter = (
  document: SchemaDocument,
  report: Report,
) => { schema: Keywords; plan: ObjectForm } | undefined;

const adapters = new Map<Target, SchemaAdapter>();

export function schemaAdapterFor(target: Target): SchemaAdapter {
  const adapter = adapters.get(target) ?? createSchemaAdapter(target);
  adapters.set(target, adapter);
  return adapter;
}

function createSchemaAdapter(target: Target): SchemaAdapter {
  const abilities = abilitiesOf(target);
  // Rules of callability and wording find no refusals. Those of validity come last, being slow and rarely the cause.
  const rules = RULES.filter(
    ({ targets, field, stage }) =>
      targets.includes(target) && field !== "outputSchema" && stage !== "callability" && stage !== "wording",
  ).sort((a, b) => Number(a.stage === "validity") - Number(b.stage === "validity"));

  function isRefused(document: SchemaDocument): boolean {
    const { root, nodes } = document;
    let isFound = root.typeIsList || root.types?.[0] !== "object";
    const found = (): void => {
      isFound = true;
    };
    // Rule by rule, since most schemas that are refused at all are refused by one of the first.
    for (const rule of rules) {
      if (isFound) break;
      if (rule.node)
        for (let at = 0; at < nodes.length && !isFound; at++) rule.node(nodes[at] as ASTNode, found, document);
      rule.schema?.(document, found);
    }
    return isFound;
  }

  return (document, report) => {
    if (!isRefused(document)) return undefined;
    const { form, forms } = planWithinBounds(document, abilities);
    makeUnambiguous(forms, abilities);
    const plan = form.kind === "object" ? form : wrapperOf(WRAPPER_KEY, form);
    if (plan !== form) report("wrapped_root", "", `The arguments stand under "${WRAPPER_KEY}".`);
    return { schema: writeSchema(plan, abilities, report), plan };
  };
}

/** Writes out as many levels of references as the bound allows, so that no property loses all its detail to another. */
function planWithinBounds({ root, nodes }: SchemaDocument, abilities: Abilities): { form: Form; forms: Form[] } {
  const bound = nodes.length * FORMS_PER_SCHEMA + SPARE_FORMS;
  const planTo = (references: number): { form: Form; forms: Form[] } => {
    const planner = new Planner(abilities, { forms: bound, references });
    return { form: planner.planRoot(root), forms: planner.forms };
  };
  for (const references of REFERENCE_DEPTHS) {
    const plan = planTo(references);
    if (plan.forms.length <= bound) return plan;
  }
  return planTo(0);
}
