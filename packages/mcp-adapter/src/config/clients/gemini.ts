import { dirname, join } from "node:path";
import type { ToolRule } from "@toolshape/policy";
import * as z from "zod";
import { expandHome } from "../expand-home.ts";
import type { OtherFile } from "../other-files.ts";
import { alsoRestricted, rulesUnder } from "../restrictions.ts";
import { EntryError } from "../server-config.ts";
import { lookUp } from "../variables.ts";
import { at, type Client, type EntryContext, tableAt } from "./client.ts";
import { listedServers, translateCommon } from "./common.ts";
import { projectOf, systemFolder, userFolders } from "./places.ts";

const ACTIONS = { allow: "allow", deny: "deny", ask_user: "ask" } as const;

const policyFile = z.object({
  rule: z
    .array(
      z.looseObject({
        toolName: z.union([z.string(), z.array(z.string())]).default("*"),
        mcpName: z.string().optional(),
        decision: z.enum(["allow", "deny", "ask_user"]),
        priority: z.number().default(0),
        modes: z.array(z.string()).default([]),
      }),
    )
    .default([]),
});
type PolicyRule = z.infer<typeof policyFile>["rule"][number] & { path: string };

export const gemini: Client = {
  name: "Gemini CLI",
  servers: listedServers,

  settings({ path, cwd, env, others }) {
    const home = userFolders(env).gemini;
    const system = lookUp(env, "GEMINI_CLI_SYSTEM_SETTINGS_PATH") || join(systemFolder("gemini"), "settings.json");
    const all = [system, join(home, "settings.json"), join(projectOf(path) ?? cwd, ".gemini", "settings.json")];
    const switches = others.read(join(home, "mcp-server-enablement.json"));
    const switchedOff = (document: unknown): string[] =>
      Object.keys(tableAt(document)).filter((name) => at(document, name, "enabled") === false);
    return [
      ...others.read(...all.filter((other) => other !== path)),
      ...switches.map((file) => ({ ...file, document: { disabledMcpServers: switchedOff(file.document) } })),
    ];
  },

  translate({ timeout, ...entry }, context) {
    const named = { extensionPath: dirname(context.path) };
    const limits = { startupTimeout: timeout, callTimeout: timeout };
    const translated = translateCommon({ ...limits, ...entry }, context, { named, hasBareNames: true });
    return alsoRestricted(translated, ...policyRules(context).map((toolRules) => ({ toolRules })));
  },
};

/**
 * The rules of Gemini's policy engine: first those that depend only on a tool's name, with the strongest last.
 * Each further one has a condition that is not checked here, so it allows nothing, and restricts the whole tool.
 */
function policyRules(context: EntryContext): ToolRule[][] {
  const { name, env, warn } = context;
  const tiers = [
    policiesIn(context, join(userFolders(env).gemini, "policies"), "policyPaths"),
    policiesIn(context, join(systemFolder("gemini"), "policies"), "adminPolicyPaths"),
  ];
  const strength = ({ priority, decision }: PolicyRule): number => priority + (decision === "allow" ? 0 : 0.5);
  const rules = tiers
    .flatMap((files) => files.flatMap(rulesIn).sort((one, other) => strength(one) - strength(other)))
    .filter((rule) => holdsInAnOrdinarySession(rule) && toolRulesOf(rule, name).length > 0);
  const hasCondition = (rule: PolicyRule): boolean => rule.argsPattern != null || rule.toolAnnotations != null;
  const strict = rules.filter((rule) => hasCondition(rule) && rule.decision !== "allow");
  for (const { path } of strict) {
    warn("ignored_key", `is under a rule with a condition in ${path}, which here holds for every call of its tools`);
  }
  const plain = rules.filter((rule) => !hasCondition(rule));
  return [plain.flatMap((rule) => toolRulesOf(rule, name)), ...strict.map((rule) => toolRulesOf(rule, name))];
}

/** Those in the usual folder, and in the files and folders that a setting names. */
function policiesIn({ document, settings, others }: EntryContext, folder: string, key: string): OtherFile[] {
  const named = [{ document }, ...settings].flatMap((file) => at(file.document, key) ?? []).map(String);
  return [folder, ...named.map(expandHome)].flatMap((path) => [
    ...others.read(path),
    ...others.readFolder(path, ".toml"),
  ]);
}

function rulesIn({ path, document }: OtherFile): PolicyRule[] {
  const { data, error } = policyFile.safeParse(document);
  if (data) return data.rule.map((rule) => ({ ...rule, path }));
  throw new EntryError(`"${z.core.toDotPath(error.issues[0]?.path ?? [])}" in ${path} is not valid`);
}

function holdsInAnOrdinarySession({ modes, interactive, subagent, commandPrefix, commandRegex }: PolicyRule): boolean {
  const isForOthers = (subagent ?? commandPrefix ?? commandRegex) != null || interactive === false;
  return !isForOthers && (modes.length === 0 || modes.includes("default"));
}

function toolRulesOf({ toolName, mcpName, decision }: PolicyRule, server: string): ToolRule[] {
  const rules = [toolName].flat().map((tools) => ({ tools, action: ACTIONS[decision] }));
  if (mcpName === undefined) return rulesUnder(`mcp_${server}_`, rules);
  return mcpName === "*" || mcpName === server ? rules : [];
}
