import { stringifyJson } from "@toolshape/schema-ast";
import { messageOf, toExactJsonValue } from "@toolshape/schema-ast/internal";
import { ToHost } from "../wire/protocol.ts";
import { post } from "./bridge.ts";
import { whileShowing } from "./looking.ts";

const PLAIN_METHODS = ["log", "info", "debug", "trace", "dir", "table", "group"];

/** Node's placeholders. An object is JSON here, as in any entry. */
const FORMATS: Record<string, (value: unknown) => string> = {
  s: (value) => (isPrintable(value) ? asNumberOr(value, String) : show(value)),
  d: (value) => asNumberOr(value, Number),
  i: (value) => asNumberOr(value, (given) => Number.parseInt(given as string, 10)),
  f: (value) => asNumberOr(Number.parseFloat(String(value)), Number),
  j: toJson,
  o: inspect,
  O: inspect,
  c: () => "",
};

let hasRoom = true;

export function muteConsole(): void {
  hasRoom = false;
}

function write(prefix: string, values: unknown[]): void {
  if (hasRoom) hasRoom = post(ToHost.log, `${prefix}${whileShowing(() => format(values))}`);
}

/** V8's own console has every method, and they do nothing. Each entry leaves at once, so that a crash loses none. */
export function captureConsole(): void {
  const methods = console as unknown as Record<string, (...values: unknown[]) => void>;
  for (const name of PLAIN_METHODS) methods[name] = (...values) => write("", values);
  for (const name of ["warn", "error"]) methods[name] = (...values) => write(`[${name}] `, values);
  methods.assert = (holds, ...values) => {
    if (!holds) write("[error] Assertion failed", values.length > 0 ? [` ${format(values)}`] : []);
  };
}

function format(values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(show).join(" ");
  const filled = first.replace(/%([%sdifjoOc])/g, (placeholder, letter: string) => {
    const fill = FORMATS[letter];
    if (!fill) return "%";
    return rest.length > 0 ? safely(fill, rest.shift()) : placeholder;
  });
  return [filled, ...rest.map(show)].join(" ");
}

function show(value: unknown): string {
  if (typeof value === "function") return safely(() => `[Function ${value.name || "(anonymous)"}]`, value);
  return safely(
    (shown) => (typeof shown !== "object" || shown instanceof Error ? String(shown) : toJson(shown)),
    value,
  );
}

function safely(print: (value: unknown) => string, value: unknown): string {
  try {
    return print(value);
  } catch (error) {
    return `[not shown: ${messageOf(error)}]`;
  }
}

function toJson(value: unknown): string {
  return String(stringifyJson(toExactJsonValue(value)));
}

function inspect(value: unknown): string {
  return typeof value === "string" ? `'${value}'` : show(value);
}

/** Whether a value's own string says more than its kind. */
function isPrintable(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return ![undefined, Object, Array, Date].some((kind) => value.toString === kind?.prototype.toString);
}

function asNumberOr(value: unknown, convert: (value: unknown) => unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(convert(value));
}
