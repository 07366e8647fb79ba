// What the console and the command line's report share in the browser. Nothing here is a promise to other programs.
export { codePane, copyButton } from "./code-pane.ts";
export { button, choice, element, formatNumber, isPlainKey, onShortcut, revealIn, themeButton } from "./dom.ts";
export { Store } from "./store.ts";
