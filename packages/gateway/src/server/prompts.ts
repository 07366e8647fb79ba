import { type GetPromptResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { selectTools } from "@toolshape/policy";
import { applyRules } from "@toolshape/policy/internal";
import { type Tool, type ToolAuth, ToolError } from "@toolshape/schema-ast";
import { maskSecrets } from "@toolshape/schema-ast/internal";
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Upstream, UpstreamServer } from "../options.ts";
import { callForClient } from "./call-for-client.ts";
import type { ServerParts } from "./parts.ts";
import { rethrowWithCode } from "./upstream-error.ts";

/** As for an exposed tool, a prompt's name is led by its server's. */
const prefixOf = ({ namespace }: UpstreamServer): string => (namespace ? `${namespace}__` : "");

const nameOf = ({ name }: { name: string }): string => name;

/** The upstream servers' prompts, under the same `allow`, `deny` and rules as their tools. */
export function servePrompts(
  { server, settings, catalogueFor, lists, converse }: ServerParts,
  upstream: Upstream,
): void {
  async function serversFor(auth: ToolAuth | undefined): Promise<UpstreamServer[]> {
    const catalogue = await catalogueFor(auth);
    return upstream.servers.filter((owner) => owner.prompts && isOpenTo(catalogue, owner));
  }

  /** Those that the guards let through, each as a read-only tool of its server. */
  function asTools({ namespace, prompts }: UpstreamServer, names: string[]): Tool[] {
    const { allow, deny, rules, store } = settings;
    const tools = names.map(
      (name): Tool => ({
        namespace,
        name,
        description: "",
        parameters: true,
        annotations: { readOnlyHint: true },
        execute: (args, context) => prompts?.get(name, args as Record<string, string>, context),
      }),
    );
    const allowed = selectTools(tools, { allow, deny }).tools;
    return rules ? applyRules(allowed, rules, store) : allowed;
  }

  server.registerCapabilities({ prompts: { listChanged: true } });
  server.setRequestHandler("prompts/list", async (_, request) => {
    const auth = request.http?.authInfo;
    const listed = await lists.gather("prompts", auth, await serversFor(auth), async (owner, context) =>
      owner.prompts?.list(context),
    );
    const prompts = listed.flatMap(({ owner, result = [] }) => {
      const offered = new Set(asTools(owner, result.map(nameOf)).map(nameOf));
      return result
        .filter(({ name }) => offered.has(name))
        .map((prompt) => ({ ...prompt, name: `${prefixOf(owner)}${prompt.name}` }));
    });
    return maskSecrets({ prompts });
  });
  server.setRequestHandler("prompts/get", ({ params }, context) =>
    converse(context, [params.name, params.arguments], async (call) => {
      const owners = (await serversFor(call.auth)).filter((candidate) => params.name.startsWith(prefixOf(candidate)));
      const [owner] = owners.sort((a, b) => prefixOf(b).length - prefixOf(a).length);
      const name = params.name.slice(owner ? prefixOf(owner).length : 0);
      const [tool] = owner ? asTools(owner, [name]) : [];
      if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown prompt: ${params.name}`);
      const record = await callForClient(tool, params.arguments ?? {}, call, settings);
      if (record.status === "denied") throw new ToolError(`The prompt was not read: ${record.error}`);
      if (record.status !== "completed") rethrowWithCode(record.thrown ?? new ToolError(record.error));
      return maskSecrets(record.result) as GetPromptResult;
    }),
  );
}

/** A caller who is given none of a server's tools gets none of its prompts. */
function isOpenTo({ given }: Catalogue, { namespace, definitions }: UpstreamServer): boolean {
  return definitions.length === 0 || given.some((tool) => tool.namespace === namespace);
}
