import { createToolService, type McpToolService } from "@toolshape/mcp/v2";
import type { Rule } from "@toolshape/policy";
import { applyRules, currentRules, selectBySettings } from "@toolshape/policy/internal";
import { createSandbox, type Sandbox } from "@toolshape/sandbox";
import type { Diagnostic, Tool } from "@toolshape/schema-ast";
import { RESOURCES_META_KEY } from "@toolshape/schema-ast/internal";
import { canRefer, type Settings } from "../settings.ts";
import { traceCalls } from "../telemetry.ts";
import { withoutApp } from "./apps.ts";
import { type NameBook, pinNames } from "./name-book.ts";
import { ownCompiler } from "./own-compiler.ts";
import { withoutApprovers, withTerms } from "./rules.ts";

/** What the gateway makes of one list of tools. A run keeps the catalogue that it started with. */
export interface Catalogue {
  /** The list as it was given. */
  given: readonly Tool[];
  /** The rules that its declarations state. */
  rules: readonly Rule[] | undefined;
  names: NameBook;
  /** Those that the guards let through. */
  tools: readonly Tool[];
  sandbox: Sandbox;
  /** What there is to search for, in a few lines. */
  index(): string;
  /** Serves the tools that are listed directly. */
  exposed: McpToolService;
  /** What the servers of those tools say of them. A script's tools have theirs in search results. */
  instructions: string | undefined;
  /** False if every tool is exposed, so that there is nothing to search for. */
  needsScripts: boolean;
}

// Keeps the gateway's own list small however many servers stand behind it.
const INDEX_CHARACTERS = 600;

const OWN_TOOL_NAMES = ["search_tools", "execute_code", "execute_read_only", "get_run"];

export function createCatalogue(
  given: readonly Tool[],
  earlierNames: NameBook | undefined,
  settings: Settings,
): Catalogue {
  const { store, rules, target, timeout, memoryLimitMb, engine, jail, historyDays, typeCheck = true } = settings;
  const pinned = pinNames(given, target, earlierNames);
  const ruled = rules ? applyRules(pinned.tools, rules, store) : pinned.tools;
  const { tools, exposed: matches } = selectBySettings(
    canRefer(settings) ? ruled : ruled.map(withoutApprovers),
    settings,
  );
  const reporter = (list: readonly Tool[]) => (diagnostic: Diagnostic) => settings.onDiagnostic?.(diagnostic, list);

  // A client reaches resources in MCP's own way, and needs no tool for it.
  const isProperTool = (tool: Tool): boolean => resourceRoleOf(tool) === undefined;
  const wanted = matches.filter(isProperTool);
  const needsScripts = wanted.length === 0 || wanted.length < tools.filter(isProperTool).length;
  const exposed = wanted.filter(hasFreeName(needsScripts ? OWN_TOOL_NAMES : [], reporter(wanted)));
  // An app's page works only through a plain proxy of its one server: every tool under its own name.
  const appsWork =
    settings.upstream?.servers.length === 1 &&
    !target &&
    !needsScripts &&
    tools.length === given.length &&
    !given.some(({ namespace }) => namespace);
  const sandbox = createSandbox(tools.map(traceCalls), {
    store,
    timeout,
    memoryLimitMb,
    engine,
    jail,
    historyDays,
    filesFolder: settings.filesFolder,
    typeCheck: typeCheck && ownCompiler(),
    onDiagnostic: reporter(tools),
  });
  let index: string | undefined;

  return {
    given: [...given],
    rules: rules && currentRules(rules),
    names: pinned.book,
    tools,
    needsScripts,
    instructions: instructionsOf(exposed),
    sandbox,
    index() {
      index ??= sandbox.index(INDEX_CHARACTERS);
      return index;
    },
    exposed: createToolService((appsWork ? exposed : exposed.map(withoutApp)).map(withTerms), {
      target,
      earlierTools: [...pinned.book.values()],
      onDiagnostic: reporter(exposed),
    }),
  };
}

/** `@toolshape/mcp-adapter` marks the two tools through which scripts reach a server's resources. */
export function resourceRoleOf(tool: Tool): "list" | "read" | undefined {
  return tool._meta?.[RESOURCES_META_KEY] as "list" | "read" | undefined;
}

function instructionsOf(tools: readonly Tool[]): string | undefined {
  const texts = tools.flatMap(({ namespace, instructions }) => {
    return instructions ? [namespace ? `On the tools named ${namespace}__…:\n${instructions}` : instructions] : [];
  });
  return [...new Set(texts)].join("\n\n") || undefined;
}

function hasFreeName(reserved: readonly string[], report: (diagnostic: Diagnostic) => void): (tool: Tool) => boolean {
  const taken = new Set(reserved.map((name) => JSON.stringify([null, name])));
  return ({ namespace, name }) => {
    const key = JSON.stringify([namespace || null, name]);
    if (!taken.has(key)) return Boolean(taken.add(key));
    report({
      severity: "warning",
      code: "tool_skipped",
      path: "",
      message: `"${name}" is not exposed: its name is taken.`,
    });
    return false;
  };
}
