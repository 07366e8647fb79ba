import { coversNamespace, identifierOf, staysWithin } from "@toolshape/policy/internal";
import type { RunResult } from "@toolshape/sandbox";
import type { ToolAuth } from "@toolshape/schema-ast";
import { waitAtMost } from "@toolshape/schema-ast/internal";
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Call } from "../dialogue/call.ts";
import type { Upstream } from "../options.ts";
import type { Settings } from "../settings.ts";
import { untilAborted } from "../wait.ts";

/** How long a script waits for a server that it names. */
const RETRY_PATIENCE_MS = 20_000;

type DownServer = Upstream["down"][number];
type Auth = ToolAuth | undefined;

export function describeDown({ name, namespace = name, reason, isPerUser }: DownServer): string {
  return isPerUser ? reason : `${namespace} is down, so its tools cannot be used for now. ${reason}`;
}

/** The servers that are down, or at which the caller has no account. One is left out if the guards would let none of its tools through. */
function downServers({ upstream, allow, deny }: Settings, auth: Auth): DownServer[] {
  if (!upstream) return [];
  const namespaces = [...upstream.servers, ...upstream.down].flatMap(({ namespace }) => namespace ?? []);
  return (upstream.downFor?.(auth) ?? upstream.down).filter(({ namespace }) => {
    const others = namespaces.filter((other) => other !== namespace);
    return !coversNamespace(deny, namespace) && !(allow && staysWithin(allow, others));
  });
}

/** Those that the caller may hear of. */
export function outagesOf(settings: Settings, auth: Auth): DownServer[] {
  return downServers(settings, auth).filter((server) => settings.showsOutage(server, auth));
}

/** Many clients list tools only once, so the gateway's own are also listed for a server that has yet to join. */
export function offersScripts(catalogue: Catalogue, settings: Settings, auth: Auth): boolean {
  return (
    catalogue.needsScripts ||
    downServers(settings, auth).some(({ namespace }) => !coversNamespace(settings.expose, namespace))
  );
}

/** Without `search_tools`, the instructions are the only place to tell of an outage. */
export function instructionsOf(catalogue: Catalogue, settings: Settings, auth: Auth): string | undefined {
  const outages = offersScripts(catalogue, settings, auth) ? [] : outagesOf(settings, auth);
  if (outages.length === 0) return catalogue.instructions;
  const note = "These servers were down when you connected. Their tools are listed once they are up.";
  const lines = [note, ...outages.map(({ name, reason }) => `- ${name}: ${reason}`)];
  return [catalogue.instructions ?? [], lines.join("\n")].flat().join("\n\n");
}

/** Tries at once to start the servers that are down and that the script names. */
export async function retryNamed(
  settings: Settings,
  code: string,
  { auth, signal }: Pick<Call, "auth" | "signal">,
  answerWithin: number = settings.answerWithin,
): Promise<void> {
  const retries = namedIn(code, downServers(settings, auth)).map(({ name }) => settings.upstream?.retry(name, auth));
  if (retries.length > 0)
    await waitAtMost(
      Math.min(RETRY_PATIENCE_MS, answerWithin / 2),
      Promise.race([Promise.all(retries), untilAborted(signal)]),
    );
}

export function downServersNamedIn(settings: Settings, code: string, auth: Auth): DownServer[] {
  return namedIn(code, outagesOf(settings, auth));
}

/** A server that is down has no tools to look for, so its name as a word must do. */
function namedIn(code: string, down: DownServer[]): DownServer[] {
  if (down.length === 0) return [];
  const words = new Set(code.match(/[\p{ID_Continue}$]+/gu));
  return down.filter(({ namespace }) => {
    if (!namespace) return true;
    const identifier = identifierOf(namespace);
    return words.has(identifier) || (namespace !== identifier && code.includes(namespace));
  });
}

/** To a script, a server at which its caller has no account is a name that does not exist. That would mislead the model. */
export function withLackOfAccount(result: RunResult, settings: Settings, auth: Auth): RunResult {
  const { error } = result;
  const missing = /(\S+) is not defined|There is no tool (?:tools\.)?(\S+)/.exec(error?.message ?? "");
  const lacking =
    missing && downServersNamedIn(settings, missing[1] ?? missing[2] ?? "", auth).find(({ isPerUser }) => isPerUser);
  return error && lacking ? { ...result, error: { ...error, message: lacking.reason } } : result;
}
