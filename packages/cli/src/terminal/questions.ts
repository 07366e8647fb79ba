// A server's question, put to the person at the terminal. MCP's forms have only scalars and lists of choices.
import { type Answer, type Question, stringifyJson, type ToolName } from "@toolshape/schema-ast";
import { isObject, qualifiedName } from "@toolshape/schema-ast/internal";
import { confirm, hasTerminal, inDialogue, type Prompt } from "./dialogue.ts";

type Field = Record<string, unknown>;
type Ask = (question: Question, from: ToolName & { signal: AbortSignal }) => Promise<Answer>;

export function terminalQuestions(): Ask | undefined {
  if (!hasTerminal()) return undefined;
  return (question, from) => inDialogue((prompt) => answer(question, qualifiedName(from), prompt), from.signal);
}

export async function answer(question: Question, tool: string, prompt: Prompt): Promise<Answer> {
  const opening = `${tool} asks: ${question.message}\n`;
  if (question.mode === "url") {
    return { action: (await confirm(prompt, `${opening}${question.url}\nWill you open it?`)) ? "accept" : "decline" };
  }
  const { properties, required } = fieldOf(question.requestedSchema);
  const fields = Object.entries(fieldOf(properties));
  if (!(await confirm(prompt, opening + (fields.length > 0 ? "Answer?" : "Agree?")))) return { action: "decline" };

  const entries: [string, unknown][] = [];
  for (const [name, field] of fields) {
    const filled = await fillIn(name, fieldOf(field), [required].flat().includes(name), prompt);
    if (!filled) return { action: "cancel" };
    if (filled.value !== undefined) entries.push([name, filled.value]);
  }
  return { action: "accept", content: Object.fromEntries(entries) };
}

/** Asks until the value fits. It gives nothing if the input ends first. */
async function fillIn(
  name: string,
  field: Field,
  isRequired: boolean,
  prompt: Prompt,
): Promise<{ value: unknown } | undefined> {
  const { createArgumentChecker } = await import("@toolshape/validator/arguments");
  const check = createArgumentChecker({ type: "object", properties: { value: field } });
  for (let problem = ""; ; ) {
    const line = (await prompt(problem + labelOf(name, field, isRequired)))?.trim();
    if (line === undefined) return undefined;
    if (line === "" && (!isRequired || field.default !== undefined)) return { value: field.default };
    const checked = line === "" ? undefined : check({ value: typedValue(line, field) });
    if (checked?.success) return checked.data as { value: unknown };
    problem = `  ${checked?.errors[0]?.message ?? "an answer is needed"}\n`;
  }
}

/** Numbers, `true` and `false` are left to the check, which converts them. */
function typedValue(line: string, { type }: Field): unknown {
  if (type === "array") return line.split(/\s*,\s*/);
  return type === "boolean" && /^(y|yes|n|no)$/i.test(line) ? /^y/i.test(line) : line;
}

function labelOf(name: string, field: Field, isRequired: boolean): string {
  const choices = field.type === "boolean" ? ["y", "n"] : choicesOf(fieldOf(field.items ?? field));
  const hints = [
    choices.length > 0 && `${field.type === "array" ? "any" : "one"} of ${choices.join(", ")}`,
    field.default === undefined ? !isRequired && "optional" : `default ${stringifyJson(field.default)}`,
  ].filter(Boolean);
  const words = [field.title ?? name, field.description].filter(Boolean).join(" - ");
  return `${words}${hints.length > 0 ? ` [${hints.join("; ")}]` : ""}: `;
}

function choicesOf({ enum: values, enumNames, oneOf, anyOf }: Field): string[] {
  const titles = [enumNames].flat();
  const options = Array.isArray(values)
    ? values.map((value, index) => ({ const: value, title: titles[index] }))
    : [oneOf ?? anyOf ?? []].flat().map(fieldOf);
  return options.map((option) => `${option.const}${option.title ? ` (${option.title})` : ""}`);
}

function fieldOf(schema: unknown): Field {
  return isObject(schema) ? schema : {};
}
