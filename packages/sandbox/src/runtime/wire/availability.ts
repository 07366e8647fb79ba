/** The globals that are loaded when a script first touches one of them. */
export const WEB_GLOBALS = [
  "URL",
  "URLSearchParams",
  "TextEncoder",
  "TextDecoder",
  "atob",
  "btoa",
  "structuredClone",
  "Buffer",
  "crypto",
  "AbortController",
  "AbortSignal",
];

const AVAILABLE =
  "A script has no modules, files or network. It has its tools, as global functions and under `tools`; searchTools, " +
  "keepValue and recallValue; standard JavaScript; and console, setTimeout, URL, URLSearchParams, TextEncoder, TextDecoder, atob, btoa, " +
  "structuredClone, AbortController, AbortSignal, Buffer and crypto.randomUUID.";

/** Says what a script has, after a sentence on what it lacks. */
export function unavailable(lack = "A script cannot import"): string {
  return `${lack}. ${AVAILABLE}`;
}
