import { homedir } from "node:os";
import { basename, sep } from "node:path";
import { isObject } from "@toolshape/schema-ast";
import { EntryError } from "./server-config.ts";

export type Environment = Record<string, string | undefined>;

export interface Scope {
  env: Environment;
  workspaceFolder: string;
  /** VS Code's `inputs`: the values that it prompts for. */
  inputs: unknown;
}

const MAX_NESTED_BRACES = 8;
const VARIABLE = new RegExp(
  String.raw`\$\{(?:input:([^{}]+)|(env:)?([A-Za-z_]\w*|/)(?::-(${balancedText(MAX_NESTED_BRACES)}))?)\}`,
  "g",
);

/** A default may hold braces of its own: further variables, or JSON. */
function balancedText(depth: number): string {
  return depth === 0 ? "[^{}]*" : String.raw`(?:[^{}]|\{${balancedText(depth - 1)}\})*`;
}

/**
 * Replaces the variables in a string, or in the strings of a list or an object. What is put in is not read again.
 * An unset variable that is among `leftToServer` stays as written.
 */
export function expandVariables(value: unknown, scope: Scope, leftToServer: string[] = []): unknown {
  const expand = (member: unknown): unknown =>
    typeof member === "string" ? expandText(member, scope, leftToServer) : member;
  if (Array.isArray(value)) return value.map(expand);
  if (!isObject(value)) return expand(value);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, expand(member)]));
}

export function lookUp(env: Environment, name: string): string | undefined {
  return Object.hasOwn(env, name) ? env[name] : undefined;
}

export function unsetVariable(name: string): EntryError {
  return new EntryError(`the environment variable ${name} is not set`, "unset_variable");
}

function expandText(text: string, scope: Scope, leftToServer: string[]): string {
  if (/\$\{(config|command):[A-Za-z]/.test(text)) {
    throw new EntryError("it uses a setting or a command of the editor, which only the editor can resolve");
  }
  return text.replace(VARIABLE, (written, input, envPrefix, name, fallback) => {
    if (input) return inputValue(input, scope);
    const value = (envPrefix ? undefined : editorVariable(name, scope)) ?? lookUp(scope.env, name);
    if (fallback !== undefined) return value || expandText(fallback, scope, leftToServer);
    if (value !== undefined) return value;
    if (leftToServer.includes(name)) return written;
    throw unsetVariable(name);
  });
}

function editorVariable(name: string, { workspaceFolder }: Scope): string | undefined {
  switch (name) {
    case "workspaceFolder":
    case "workspaceRoot":
      return workspaceFolder;
    case "workspaceFolderBasename":
      return basename(workspaceFolder);
    case "userHome":
      return homedir();
    case "pathSeparator":
    case "/":
      return sep;
    default:
      return undefined;
  }
}

/** Nobody can be prompted here, so the input `api-key` comes from the variable API_KEY, or else from its default. */
function inputValue(id: string, { env, inputs }: Scope): string {
  const name = id.replace(/\W/g, "_").toUpperCase();
  const value = lookUp(env, name) ?? (Array.isArray(inputs) && inputs.find((input) => input?.id === id)?.default);
  if (typeof value === "string") return value;
  const problem = `VS Code would prompt for its input "${id}"; set the environment variable ${name} instead`;
  throw new EntryError(problem, "unset_variable");
}
