// OpenAPI has no way to say that a path parameter spans several segments, so each family of APIs has its own.
import { type Entry, entryOf, type OpenApiDocument, textOf } from "./document.ts";

export const PLACEHOLDER = /\{([^{}]+)\}/g;

/** Google's `{+name}` and `{name=projects/*}`, AWS's `{name+}`, and routers' `{*name}`, `{name*}` and `{name:path}`. */
const MARKED_NAME = /^(?:[+*]+(?<after>.+)|(?<before>[^=]+?)(?:[+*]|:path|=(?<glob>.+)))$/;
const MULTI_SEGMENT_KEY = /^x-(ms-skip-url-encoding|(\w+-)?multi-?segment|allowreserved)$/i;
const CLASS_OR_LOOKAROUND = /\[(\\.|[^\]\\])*\]|\(\?<?[!=][^)]*\)/g;

/** The parameter that a placeholder stands for. */
export function nameIn(placeholder: string): string {
  const { before, after } = MARKED_NAME.exec(placeholder)?.groups ?? {};
  return before ?? after ?? placeholder;
}

/** What a placeholder's glob admits, as a pattern. Any other value would address another operation. */
export function patternIn(placeholder: string): string | undefined {
  const glob = MARKED_NAME.exec(placeholder)?.groups?.glob;
  return glob && `^${glob.replace(/\*\*|[^\w/-]/g, (part) => ({ "**": ".+", "*": "[^/]+" })[part] ?? `[${part}]`)}$`;
}

export function spansSegments(document: OpenApiDocument, placeholder: string, parameter: Entry): boolean {
  if (nameIn(placeholder) !== placeholder) return !placeholder.endsWith("=*");
  if (Object.entries(parameter).some(([key, value]) => value === true && MULTI_SEGMENT_KEY.test(key))) return true;
  const schema = entryOf(parameter.schema ?? parameter);
  const pattern = textOf(entryOf(typeof schema.$ref === "string" ? document.at(schema.$ref) : schema).pattern) ?? "";
  // Only a slash that the pattern spells out separates segments. AWS wants those of an ARN encoded.
  const spelled = pattern.replace(/^\/(\^.*)\/[a-z]*$/s, "$1").replace(CLASS_OR_LOOKAROUND, "");
  return spelled.includes("/") && !/\barn:/.test(pattern);
}
