import { changedType, droppedTool, type Loss, lostDescription, lostType } from "../shared/losses.ts";

export const ROOT_NOT_OBJECT: Loss = droppedTool(
  'The MCP client refuses an input schema whose "type" is not "object".',
  'Write "type": "object", with the arguments as its properties.',
);

export const NESTED_REFERENCE: Loss = lostType(
  "In an input, ChatGPT shows a reference within a definition as any.",
  "Write the schema in place. For a recursive one, write out the levels that matter.",
);
export const FOREIGN_REFERENCE: Loss = lostType(
  'In an input, ChatGPT follows only references to an existing "#/$defs/Name", and shows any.',
  'Move the schema to "$defs" at the root, or write it in place.',
);
export const NEGATION: Loss = lostType(
  '"not" hides the rest of this schema: it is shown as Exclude<any, …>.',
  'Remove "not", and say in the description what is excluded.',
);
export const ROOT_UNION: Loss = lostType(
  "A union at the root is shown as { [key: string]: any }.",
  "Use one object, and put the union under a property.",
);
export const TUPLE_COMMENT: Loss = lostDescription(
  "A tuple's members are shown without comments.",
  "Describe the positions in the tuple's own description.",
);

export const OUTPUT_NOT_OBJECT: Loss = changedType(
  "ChatGPT shows an output that is not an object as { [key: string]: any }.",
  "Return an object, with this value as a property.",
);
export const OUTPUT_BOOLEAN: Loss = lostType(
  "A property whose schema is true or false turns the whole output into { [key: string]: any }.",
  "Write {} for any value, and leave out what is not allowed.",
);
export const OUTPUT_UNRESOLVED: Loss = lostType(
  "A reference that leads nowhere turns the whole output into { [key: string]: any }.",
  "Point it to a schema of this document.",
);
export const OUTPUT_RECURSIVE: Loss = lostType(
  "A recursive reference turns the whole output into unknown.",
  'Write out the levels that matter, and end with { "type": "object" }.',
);
