// What a tool says of itself, to a model and to the person who approves its calls.
import { isObject } from "@toolshape/schema-ast/internal";
import { TARGETS } from "../targets.ts";
import { listSome } from "../values.ts";
import type { Report, Rule } from "./rule.ts";
import { MCP_SPECIFICATION, UNICODE } from "./sources.ts";

const WORDING = { stage: "wording", severity: "warning", targets: TARGETS } as const;

// Patterns with Unicode properties are slow to compile, so these stay text until some description needs them.
const INVISIBLE = String.raw`[^\P{Cc}\t\n\r]|\p{Default_Ignorable_Code_Point}`;
/** Where such characters belong to the spelling. */
const SPELLED_WITH_THEM = [
  // A region's flag, a joined emoji, and an emoji's style.
  String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}`,
  String.raw`\p{Emoji}[\uFE0E\uFE0F]?\u200D(?=\p{Extended_Pictographic})`,
  String.raw`\p{Emoji}[\uFE0E\uFE0F]`,
  // Joiners and marks of direction, in scripts such as Arabic and Devanagari.
  String.raw`(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Han}])[\p{L}\p{Mc}]\p{M}?[\u200C-\u200F]`,
].join("|");

export const WORDING_RULES: Rule[] = [
  {
    ...WORDING,
    code: "contradictory_annotations",
    summary: "The tool is marked both read-only and destructive. A client may call it without asking.",
    sources: [MCP_SPECIFICATION],
    tool({ definition: { annotations } }, report) {
      if (!isObject(annotations) || annotations.readOnlyHint !== true || annotations.destructiveHint !== true) return;
      const message = "The tool is marked both read-only and destructive, so a client may call it without asking.";
      report("annotations", message, 'Remove "readOnlyHint" if it changes anything, and else "destructiveHint".');
    },
  },
  {
    ...WORDING,
    code: "missing_description",
    summary: "The tool has no description, or a blank one.",
    sources: [MCP_SPECIFICATION],
    tool({ fullName, definition }, report) {
      const description = definition.description ?? "";
      if (fullName === undefined || typeof description !== "string" || /\S/.test(description)) return;
      report("description", "The model has only the name to go by.", "Say what the tool does, and when to use it.");
    },
  },
  {
    ...WORDING,
    code: "invisible_characters",
    summary:
      "A description or title has control or zero-width characters, which a model reads and a reviewer does not.",
    sources: [UNICODE],
    tool({ definition }, report) {
      reportInvisible(definition.description, "description", report);
      reportInvisible(definition.title, "title", report);
    },
    node({ description, title, path }, report) {
      if (description) reportInvisible(description, `${path}/description`, report);
      if (title) reportInvisible(title, `${path}/title`, report);
    },
  },
];

function reportInvisible(text: unknown, path: string, report: Report): void {
  if (typeof text !== "string" || !/[^\t\n\r -~]/.test(text)) return;
  const invisible = new RegExp(INVISIBLE, "gu");
  if (text.search(invisible) === -1) return;
  const found = new Set(text.replace(new RegExp(SPELLED_WITH_THEM, "gu"), "").match(invisible));
  if (found.size === 0) return;
  const names = Array.from(found, (each) => `U+${each.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`);
  report(
    path,
    `The model reads characters here that a person cannot see: ${listSome(names, ", ", 5)}.`,
    "Remove them.",
  );
}
