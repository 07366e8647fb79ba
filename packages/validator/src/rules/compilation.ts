// Schemas that are valid, but that a validator cannot be built from.
import { type ASTNode, problemsOf } from "@toolshape/schema-ast";
import { isUnicodePattern } from "@toolshape/schema-ast/internal";
import { ANTHROPIC, OPENAI, OTHER_APIS } from "../targets.ts";
import { quote } from "../values.ts";
import { eachPattern, type Report, type Rule, violating } from "./rule.ts";
import { CHATGPT_CAPTURES, JSON_SCHEMA, MCP_CLIENT_1, MCP_CLIENT_2, reported } from "./sources.ts";

const CLIENT_FAILS = "MCP clients cannot compile this output schema";

const checkUnicodePatterns = eachPattern((pattern, path, report) => {
  if (isUnicodePattern(pattern)) return;
  const hint = 'Make it valid under JavaScript\'s "u" flag, which refuses needless escapes such as \\_.';
  report(path, `${CLIENT_FAILS}: ${quote(pattern)} is not a regular expression in Unicode mode.`, hint);
});

export function checkReferences(node: ASTNode, report: Report): void {
  if (!(node.$ref ?? node.$dynamicRef ?? node.$recursiveRef)) return;
  for (const { code, path, message } of problemsOf(node)) {
    if (code === "unresolved_ref")
      report(path, message, "Point it to a schema of this document, or write that in place.");
  }
}

/** A client compiles only what a value can reach. */
const whereReachable =
  (check: NonNullable<Rule["node"]>): Rule["node"] =>
  (node, report, document) => {
    if (document.references.reachable.has(node)) check(node, report, document);
  };

const FOR_CLIENTS = {
  stage: "compilation",
  severity: "error",
  targets: ["mcp"],
  field: "outputSchema",
  sources: [MCP_CLIENT_1, MCP_CLIENT_2],
} satisfies Partial<Rule>;

export const COMPILATION_RULES: Rule[] = [
  {
    code: "invalid_regex",
    stage: "compilation",
    severity: "error",
    targets: ["chatgpt", ...OPENAI],
    field: "inputSchema",
    summary: "A pattern of the input is a regular expression neither in JavaScript nor with Python's additions.",
    sources: [CHATGPT_CAPTURES],
    schema: violating("broken_pattern"),
  },
  {
    code: "invalid_regex",
    stage: "compilation",
    severity: "warning",
    targets: ["chatgpt"],
    field: "outputSchema",
    summary: "The same in an output, which ChatGPT accepts and prints.",
    sources: [CHATGPT_CAPTURES],
    schema: violating("broken_pattern"),
  },
  {
    code: "invalid_regex",
    stage: "compilation",
    severity: "warning",
    targets: ["mcp", ...ANTHROPIC, ...OTHER_APIS],
    field: "inputSchema",
    summary: "The same in an input, where no source says that it is refused.",
    sources: [JSON_SCHEMA],
    schema: violating("broken_pattern"),
  },
  {
    ...FOR_CLIENTS,
    code: "invalid_regex",
    summary: "A pattern of the output fails under the `u` flag. The 1.x client refuses the list, 2.x each call.",
    node: whereReachable(checkUnicodePatterns),
  },
  {
    code: "unresolved_ref",
    stage: "compilation",
    severity: "warning",
    targets: ["chatgpt", ...OPENAI, "anthropic"],
    summary: "A reference dangles or leaves the document. ChatGPT accepts the tool and loses the type.",
    sources: [CHATGPT_CAPTURES],
    node: checkReferences,
  },
  {
    code: "unresolved_ref",
    stage: "compilation",
    severity: "warning",
    targets: ["mcp"],
    field: "inputSchema",
    summary: "The same in an input, which MCP clients pass on unread.",
    sources: [MCP_CLIENT_1],
    node: checkReferences,
  },
  {
    ...FOR_CLIENTS,
    code: "unresolved_ref",
    summary: "The same in an output. The 1.x client refuses the list, 2.x each call.",
    node: whereReachable((node, report) => {
      // Ajv holds a meta-schema of its own.
      if (!node.$ref?.written.includes("//json-schema.org/")) checkReferences(node, report);
    }),
  },
  {
    code: "compile_error",
    stage: "compilation",
    severity: "warning",
    targets: ["chatgpt", ...OPENAI, ...ANTHROPIC, ...OTHER_APIS],
    summary: "An `enum` is empty. It allows nothing, Ajv cannot compile it, and ChatGPT shows `any`.",
    sources: [CHATGPT_CAPTURES],
    node(node, report) {
      if (node.enum?.length !== 0) return;
      report(`${node.path}/enum`, 'An empty "enum" allows no value.', "List the values, or remove it.");
    },
  },
  {
    ...FOR_CLIENTS,
    code: "compile_error",
    summary: "The output has an empty `enum`, or `nullable` without `type`.",
    sources: [MCP_CLIENT_1],
    node: whereReachable((node, report) => {
      if (node.enum?.length === 0) report(`${node.path}/enum`, `${CLIENT_FAILS}: "enum" is empty.`, "List the values.");
      if (node.nullable === undefined || node.types) return;
      const hint = 'Use "anyOf" with { "type": "null" }.';
      report(`${node.path}/nullable`, `${CLIENT_FAILS}: "nullable" needs a "type" beside it.`, hint);
    }),
  },
  {
    ...FOR_CLIENTS,
    code: "unsupported_dialect",
    severity: "warning",
    targets: ["mcp", ...ANTHROPIC],
    summary:
      "The output names an older draft, as the 1.x SDK does. Some releases of Claude's clients fail each call, and for draft 4 the 2.x client does.",
    sources: [
      MCP_CLIENT_2,
      reported("anthropics/claude-code/issues/86142"),
      reported("sweetrb/apple-mail-mcp/issues/147"),
    ],
    schema({ root }, report) {
      if (root.dialect === "2020-12") return;
      const message = `Claude's clients are reported to fail every call of a tool whose output is in ${root.dialect}.`;
      report("/$schema", message, 'Write it in 2020-12, as the 2.x SDK does. Mostly it is enough to remove "$schema".');
    },
  },
];
