import { styleText } from "node:util";

export type Paint = (style: "red" | "yellow" | "green" | "bold" | "dim", text: string) => string;

/** Colours for one stream. Node leaves them out for a pipe, and under NO_COLOR. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  return (style, text) => styleText(style, text, { stream });
}

/** Spells out control characters, so that a server's or a script's text cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t]|\r\n)\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}
