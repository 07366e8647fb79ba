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

export const DOM_GLOBALS = ["DOMParser", "XMLSerializer", "Node"];

const AVAILABLE =
  "A script has no file system or network. It has its tools, as global functions and under `tools`; searchTools, " +
  "keepValue, recallValue and attachFile; the modules papaparse, yaml, fflate, node:crypto and node:zlib; standard " +
  "JavaScript; and console, setTimeout, URL, URLSearchParams, TextEncoder, TextDecoder, atob, btoa, structuredClone, " +
  "AbortController, AbortSignal, Buffer, DOMParser and crypto.";

/** Says what a script has, after a sentence on what it lacks. */
export function unavailable(lack = "A script cannot import that"): string {
  return `${lack}. ${AVAILABLE}`;
}
