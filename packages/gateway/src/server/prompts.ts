import { type GetPromptResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { selectTools } from "@toolshape/policy";
import type { ToolAuth } from "@toolshape/schema-ast";
import { maskSecrets } from "@toolshape/schema-ast/internal";
import type { Catalogue } from "../catalogue/catalogue.ts";
import { toolContextOf } from "../dialogue/call.ts";
import type { Upstream, UpstreamServer } from "../options.ts";
import type { ServerParts } from "./parts.ts";
import { rethrowWithCode } from "./upstream-error.ts";

/** As for an exposed tool, a prompt's name is led by its server's. */
const prefixOf = ({ namespace }: UpstreamServer): string => (namespace ? `${namespace}__` : "");

/** The upstream servers' prompts, under the same `allow` and `deny` as their tools. */
export function servePrompts(
  { server, settings, catalogueFor, lists, converse }: ServerParts,
  upstream: Upstream,
): void {
  async function serversFor(auth: ToolAuth | undefined): Promise<UpstreamServer[]> {
    const catalogue = await catalogueFor(auth);
    return upstream.servers.filter((owner) => owner.prompts && isOpenTo(catalogue, owner));
  }

  function isAllowed({ namespace }: UpstreamServer, name: string): boolean {
    const asTool = { namespace, name, description: "", parameters: true, execute() {} };
    return selectTools([asTool], { allow: settings.allow, deny: settings.deny }).tools.length > 0;
  }

  server.registerCapabilities({ prompts: { listChanged: true } });
  server.setRequestHandler("prompts/list", async (_, request) => {
    const auth = request.http?.authInfo;
    const listed = await lists.gather("prompts", auth, await serversFor(auth), async (owner, context) =>
      owner.prompts?.list(context),
    );
    const prompts = listed.flatMap(({ owner, result = [] }) =>
      result
        .filter(({ name }) => isAllowed(owner, name))
        .map((prompt) => ({ ...prompt, name: `${prefixOf(owner)}${prompt.name}` })),
    );
    return maskSecrets({ prompts });
  });
  server.setRequestHandler("prompts/get", ({ params }, context) =>
    converse(context, [params.name, params.arguments], async (call) => {
      const owners = (await serversFor(call.auth)).filter((candidate) => params.name.startsWith(prefixOf(candidate)));
      const [owner] = owners.sort((a, b) => prefixOf(b).length - prefixOf(a).length);
      const name = params.name.slice(owner ? prefixOf(owner).length : 0);
      if (!owner?.prompts || !isAllowed(owner, name)) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown prompt: ${params.name}`);
      }
      const prompt = await owner.prompts.get(name, params.arguments, toolContextOf(call)).catch(rethrowWithCode);
      return maskSecrets(prompt) as GetPromptResult;
    }),
  );
}

/** A caller who is given none of a server's tools gets none of its prompts. */
function isOpenTo({ given }: Catalogue, { namespace, definitions }: UpstreamServer): boolean {
  return definitions.length === 0 || given.some((tool) => tool.namespace === namespace);
}
