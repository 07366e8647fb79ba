import { validateToolsList } from "../src/index.ts";

export const DRAFT_4 = "http://json-schema.org/draft-04/schema#";
export const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
export const STRING = { type: "string" };
export const NUMBER = { type: "number" };
export const NULL = { type: "null" };

export const object = (properties, more = {}) => ({ type: "object", properties, ...more });
/** An object as the strict modes want it. */
export const closed = (properties, more = {}) =>
  object(properties, { required: Object.keys(properties), additionalProperties: false, ...more });
export const tool = (inputSchema, more = {}) => ({ name: "t", description: "A tool.", inputSchema, ...more });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const issuesOf = (tools, target, prefix) =>
  validateToolsList({ tools }, { targets: [target], prefix }).tools.flatMap(({ issues }) => issues);
