// What a call's arguments say about the shape of its result.
import { isObject } from "@toolshape/schema-ast/internal";

export interface Request {
  /** With `sql` the caller chooses the columns, and with `code` the whole result. */
  language?: "sql" | "code";
  /** The strings among the arguments. Keys that repeat them were asked for: `fields: "id,name"`, `users: ["ann"]`. */
  terms: Set<string>;
}

const MAX_STRINGS = 200;
const MAX_READ_CHARACTERS = 2000;
const MAX_DEPTH = 4;

const SQL_PARAMETER = /(^|_)(sql|soql|cypher|statement)s?(_|$)|^sql[A-Z]/;
const QUERY_PARAMETER = /^q$|quer(y|ies)/i;
const SQL =
  /\bselect\s[\s\S]*\bfrom\s|^\s*(select\s+(\d|\w+\()|pragma\s|insert\s+into|delete\s+from|update\s+\S+\s+set|match\s*\()/i;
const CODE_PARAMETER = /^(code|script|expression|function|jq|json_?path|jmes_?path|graphql)$/i;
const GRAPHQL = /^\s*(query\b[^{]*|mutation\b[^{]*)?\{\s*\w/;

export function readRequest(args: unknown): Request {
  const request: Request = { terms: new Set() };
  let strings = 0;
  const visit = (value: unknown, parameter: string, depth: number): void => {
    if (strings >= MAX_STRINGS || depth > MAX_DEPTH) return;
    if (Array.isArray(value)) for (const item of value.slice(0, MAX_STRINGS)) visit(item, parameter, depth + 1);
    else if (isObject(value)) for (const [key, member] of Object.entries(value)) visit(member, key, depth + 1);
    else if (typeof value === "string") {
      strings++;
      const text = value.slice(0, MAX_READ_CHARACTERS);
      request.language ??= languageOf(parameter, text);
      for (const term of text.split(",")) request.terms.add(term.trim());
    }
  };
  visit(args, "", 0);
  return request;
}

function languageOf(parameter: string, text: string): Request["language"] {
  const isQuery = QUERY_PARAMETER.test(parameter);
  if (SQL_PARAMETER.test(parameter) || (isQuery && SQL.test(text))) return "sql";
  // A `code` without punctuation is a country's or a voucher's.
  if ((CODE_PARAMETER.test(parameter) && /[\s.([{]/.test(text)) || (isQuery && GRAPHQL.test(text))) return "code";
  return undefined;
}
