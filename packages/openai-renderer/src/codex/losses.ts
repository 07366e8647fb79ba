import { changedType, droppedTool, type Loss, lossKind, lostDescription, lostType } from "../shared/losses.ts";

const changedName = lossKind("changed_name");
const SHRINK = "Shorten the descriptions or split the tool. A user can raise tool_input_schema_max_bytes.";
const bytes = (count: number): string => `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} bytes`;

export const COLLIDING_NAME: Loss = changedName(
  "Another tool's name becomes the same identifier, so Codex ends both with a hash.",
  "Make the names differ in a letter or digit.",
);
export const LONG_NAME: Loss = changedName(
  "With its prefix the name is over 128 characters, so Codex cuts it and adds a hash.",
  "Shorten the name.",
);
export const REPEATED_NAME: Loss = droppedTool("Codex keeps only the first tool of a name.", "Rename this one.");
export const HIDDEN: Loss = droppedTool(
  'Codex hides a tool whose visibility does not list "model".',
  'Add "model" to the list, if the model should see the tool.',
);
export const NULL_ROOT: Loss = droppedTool("Codex drops a tool whose input is null.", 'Write "type": "object".');
export const DRAFT_7_TUPLE: Loss = droppedTool(
  'Codex drops a tool whose input has a list under "items".',
  'Use one "items" schema with "minItems" and "maxItems", or an object with a property for each position.',
);
export const ENCRYPTED: Loss = droppedTool(
  'Codex drops an MCP tool whose input has "encrypted": true.',
  "Remove the keyword.",
);
export const WIDE_INTEGER: Loss = droppedTool(
  'Codex drops a tool that has an integer of over 64 bits under "additionalProperties".',
  "Remove the number or make it smaller.",
);
export const REFUSED_LIST: Loss = droppedTool(
  "MCP does not allow this value here, and Codex refuses the server's whole list for it.",
  "Make a description a string, and a schema an object.",
);
export const malformed = (what: string, expected: string): Loss =>
  droppedTool(`${what} is not ${expected}, so Codex drops the tool.`, `Make it ${expected}.`);

export const BOOLEAN_SCHEMA: Loss = changedType(
  "Codex shows the schemas true and false as string.",
  "Write {} for any value, and leave out what is not allowed.",
);
export const BARE_ARRAY: Loss = changedType(
  'Codex shows an array without "items" as Array<string>.',
  'Add "items"; {} allows any value.',
);
export const TUPLE: Loss = changedType(
  'Codex does not read "prefixItems" in an input, and shows Array<string>.',
  'Add an "items" schema that fits every position, or use an object.',
);
export const guessedType = (type: string): Loss =>
  changedType(`This schema has no "type", and Codex guesses ${type} from its constraints.`, 'Add a "type".');
export const UNKNOWN_TYPE: Loss = lostType(
  "Codex finds no type that it knows here, and shows unknown.",
  'Give the schema a "type" of JSON Schema.',
);
export const LISTED_ITEMS: Loss = lostType(
  '"items" is not one schema, so the items are shown as unknown.',
  'Use "prefixItems" for a tuple.',
);
export const CLOSED_TUPLE: Loss = changedType(
  '"items" hides "prefixItems", so the tuple is shown as an array of what may follow it.',
  'Give "items" a schema that fits every position, or use an object.',
);

export const HIDDEN_DESCRIPTION: Loss = lostDescription(
  "Codex shows only the descriptions that stand directly on a property.",
  "Move it to the property or tool that holds this schema.",
);
export const UNTYPED_DESCRIPTION: Loss = lostDescription(
  "Codex empties an input schema that has no type, description included.",
  'Add a "type", or an "anyOf" of the types that it may have.',
);

export const compacted = (size: number, budget: number, removed: string[]): Loss =>
  lossKind("compacted_schema")(
    `The input schema takes ${bytes(size)}, over Codex's budget of ${bytes(budget)}, so Codex removes ${removed.join(", then ")}.`,
    SHRINK,
  );
const overBudget = (what: string): string => `To fit its size budget, Codex ${what}.`;
export const COMPACTED_DESCRIPTION: Loss = lostDescription(overBudget("removes this description"), SHRINK);
export const COMPACTED_DEFINITION: Loss = lostType(overBudget("shows this reference as unknown"), SHRINK);
export const COMPACTED_DEPTH: Loss = lostType(overBudget("shows this nested structure as unknown"), SHRINK);
export const COMPACTED_COMPOSITION: Loss = lostType(overBudget("shows this composition as unknown"), SHRINK);

export const UNRESOLVED_REFERENCE: Loss = lostType(
  "Codex cannot follow this reference, and shows unknown.",
  'Point to a schema of this document with "#/$defs/Name", outside any nested "$id".',
);
export const RECURSIVE_REFERENCE: Loss = lostType(
  "Codex inlines a recursive schema twice, and then shows unknown.",
  "Say in the description that the structure repeats.",
);
export const tooManyReferences = (limit: number): Loss =>
  lostType(
    `Codex inlines ${limit} references a schema, and shows the rest as unknown.`,
    "Write small schemas in place.",
  );
const SHORTEN = "Shorten long enums and descriptions, or nest them less deeply.";
export const tooLong = (limit: number): Loss =>
  lostType(`The schema's text is over ${bytes(limit)}, so Codex shows all of it as unknown.`, SHORTEN);
export const tooMuchWork = (limit: number, extent: string): Loss =>
  lostType(`The schema's parts add up to over ${bytes(limit)}, so Codex shows ${extent} of it as unknown.`, SHORTEN);
export const LONG_DESCRIPTION: Loss = lostType(
  "A property's description is too long for what is left of Codex's budget, so this object is shown as unknown.",
  SHORTEN,
);
