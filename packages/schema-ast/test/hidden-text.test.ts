import { expect, test } from "vitest";
import { spellOutHidden } from "../src/hidden-text.ts";

test.each([
  ["é 😀\n\tplain\n\n                  indented", "é 😀\n\tplain\n\n                  indented"],
  ["a\u202e\u00a0\u{e0041}\ud800\rb", String.raw`a\u202e\u00a0\udb40\udc41\ud800\u000db`],
  ["⟨3 spaces⟩", String.raw`\u27e83 spaces\u27e9`],
  [`a${" ".repeat(16)}b`, "a⟨16 spaces⟩b"],
  [`a${"\n ".repeat(20)}\nb`, "a\n⟨20 blank lines⟩\nb"],
])("%j is shown as %j", (text, shown) => {
  expect(spellOutHidden(text)).toBe(shown);
});

test.each(["\n", "\n ", " "])("ten million of %j leave the end in sight", (filler) => {
  expect(spellOutHidden(`a${filler.repeat(10_000_000 / filler.length)}end`).slice(-3)).toBe("end");
});
