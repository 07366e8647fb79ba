const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** What strict JavaScript refuses as the name of a function. */
export const RESERVED_WORDS = words(`arguments await break case catch class const continue debugger default delete do
  else enum eval export extends false finally for function if implements import in instanceof interface let new null
  package private protected public return static super switch this throw true try typeof var void while with yield`);

/** What a script in the sandbox finds in scope, which a tool must not hide. */
export const SCRIPT_GLOBALS = words(`tools searchTools console setTimeout clearTimeout atob btoa structuredClone
  globalThis undefined isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI encodeURIComponent
  escape unescape URL URLSearchParams TextEncoder TextDecoder Array Object Promise JSON Math Date Error Map Set String`);
