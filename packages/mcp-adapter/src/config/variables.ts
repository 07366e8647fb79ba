import { homedir } from "node:os";
import { basename, sep } from "node:path";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Expand } from "./expand-entry.ts";
import type { OtherFiles } from "./other-files.ts";
import { EntryError, type Warn } from "./server-config.ts";

export type Environment = Record<string, string | undefined>;

export interface Scope {
  env: Environment;
  warn: Warn;
  others: OtherFiles;
  workspaceFolder: string;
  /** Where the path in `${file:…}` starts. */
  folder: string;
  /** VS Code's `inputs`: the values that it prompts for. */
  inputs: unknown;
  /** A Claude plugin's `userConfig`: the values that Claude Code prompts for. */
  userConfig?: Record<string, unknown>;
  /** One client's own variables. */
  named?: Environment;
  /** `$NAME` is a variable too. */
  hasBareNames?: boolean;
}

/** It admits callers to the gateway. A server that had it could hand it to the model. */
export const GATEWAY_TOKEN = "TOOLSHAPE_TOKEN";
/** No entry may use it, not even in a header. */
export const STORE_KEY = "TOOLSHAPE_STORE_KEY";
const MAX_NESTED_BRACES = 8;
const NAME = String.raw`[A-Za-z_]\w*`;
const VARIABLE = new RegExp(
  String.raw`\$(?:(?<bare>${NAME})|\{(?:input:(?<input>[^{}]+)|file:(?<file>[^{}]+)|user_config\.(?<option>\w+)|` +
    `(?<envPrefix>env:)?(?<name>${NAME}|/)(?::-(?<fallback>${balancedText(MAX_NESTED_BRACES)}))?|` +
    String.raw`(?<kind>${NAME})[:.](?<subject>[\p{L}_][^{}]*))\})`,
  "gu",
);

/** A default may hold braces of its own: further variables, or JSON. */
function balancedText(depth: number): string {
  return depth === 0 ? "[^{}]*" : String.raw`(?:[^{}]|\{${balancedText(depth - 1)}\})*`;
}

/** Replaces `${…}`. What is put in is not read again. */
export function dollarVariables(scope: Scope): Expand {
  const expand: Expand = (text, place) => {
    if (/\$\{(config|command):[A-Za-z]/.test(text)) {
      throw new EntryError("it uses a setting or a command of the editor, which only the editor can resolve");
    }
    return text.replace(VARIABLE, (written, ...match) => {
      const { bare, input, file, option, envPrefix, name, fallback, kind, subject } = match.at(-1);
      if (kind) return otherValue(kind, subject, scope) ?? written;
      if (input) return inputValue(input, scope);
      if (file) return scope.others.readVariable(file, scope.folder);
      if (option) return optionValue(option, scope);
      if (bare && !scope.hasBareNames) return written;
      const value = (envPrefix || bare ? undefined : clientVariable(name, scope)) ?? lookUp(scope.env, bare ?? name);
      if (fallback !== undefined) return value || expand(fallback, place);
      if (value !== undefined) return value;
      if (place.leftToServer.includes(bare ?? name)) return written;
      if (!bare) throw unsetVariable(name);
      // A dollar sign also stands in passwords and patterns.
      return /[a-z]/.test(bare) ? written : warnOfUnset(bare, place.key === "env" ? "" : written, scope.warn);
    });
  };
  return expand;
}

export function lookUp(env: Environment, name: string): string | undefined {
  return Object.hasOwn(env, name) ? env[name] : undefined;
}

export function without(secret: string, env: Environment): Environment {
  // Unlike a copy, this keeps Windows' indifference to letter case.
  return new Proxy(env, {
    get: (variables, name: string) => (name.toUpperCase() === secret ? undefined : variables[name]),
  });
}

/** The value of the variable whose name stands under `key`. */
export function requiredVariable(name: string, key: string, env: Environment): string {
  const value = lookUp(env, name);
  if (value) return value;
  // A token is easily pasted where its variable's name belongs.
  throw unsetVariable(/^[A-Z_][A-Z\d_]*$/.test(name) ? name : `named by "${key}"`);
}

function unsetVariable(name: string): EntryError {
  return new EntryError(`the environment variable ${name} ${whyUnset(name)}`, "unset_variable");
}

/** For the clients that start a server although one of its variables is not set. */
export function warnOfUnset(name: string, standIn: string, warn: Warn): string {
  warn("unset_variable", `uses the environment variable ${name}, which ${whyUnset(name)}`);
  return standIn;
}

function whyUnset(name: string): string {
  return name === GATEWAY_TOKEN || name === STORE_KEY ? "is never given to a server" : "is not set";
}

function clientVariable(name: string, { workspaceFolder, named, env }: Scope): string | undefined {
  const variables = {
    workspaceFolder,
    workspaceRoot: workspaceFolder,
    workspacePath: workspaceFolder,
    workspaceFolderBasename: basename(workspaceFolder),
    CLAUDE_PROJECT_DIR: lookUp(env, "CLAUDE_PROJECT_DIR") ?? workspaceFolder,
    userHome: homedir(),
    pathSeparator: sep,
    "/": sep,
  };
  return lookUp({ ...variables, ...named }, name);
}

/** `${workspaceFolder:api}` is one of the folders that VS Code has open, of which we know only the file's own. */
function otherValue(kind: string, subject: string, scope: Scope): string | undefined {
  if (kind.startsWith("workspaceFolder")) {
    if (subject === basename(scope.workspaceFolder)) return clientVariable(kind, scope);
    throw new EntryError(`it uses the workspace's folder "${subject}", which only the editor can find`);
  }
  scope.warn("unset_variable", `has a variable of the unknown kind "${kind}", which is passed on as it is written`);
  return undefined;
}

/** Nobody can be prompted here, so the input `api-key` comes from the variable API_KEY, or else from its default. */
function inputValue(id: string, { env, inputs }: Scope): string {
  const input = Array.isArray(inputs) ? inputs.find((candidate) => candidate?.id === id) : undefined;
  return promptedValue(id.replace(/\W/g, "_").toUpperCase(), env, input, `VS Code would prompt for its input "${id}"`);
}

function optionValue(key: string, { env, userConfig }: Scope): string {
  const prompt = `Claude Code would prompt for its option "${key}"`;
  return promptedValue(`CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`, env, userConfig?.[key], prompt);
}

function promptedValue(variable: string, env: Environment, question: unknown, prompt: string): string {
  const value = lookUp(env, variable) ?? (isObject(question) ? question.default : undefined);
  if (value != null && typeof value !== "object") return String(value);
  throw new EntryError(`${prompt}; set the environment variable ${variable} instead`, "unset_variable");
}
