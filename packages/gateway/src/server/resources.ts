// A client's resource requests go through the very tools that scripts use, so every guard holds for both.

import {
  type ReadResourceResult,
  type Resource,
  ResourceNotFoundError,
  type ResourceTemplateType,
  type ServerContext,
  UriTemplate,
} from "@modelcontextprotocol/server";
import { type Tool, type ToolAuth, ToolError } from "@toolshape/schema-ast";
import { maskSecrets } from "@toolshape/schema-ast/internal";
import { type Catalogue, resourceRoleOf } from "../catalogue/catalogue.ts";
import type { Call } from "../dialogue/call.ts";
import { isFileUri, readFile } from "../runs/files.ts";
import type { Owners } from "./address-book.ts";
import { callForClient } from "./call-for-client.ts";
import type { ServerParts } from "./parts.ts";
import { rethrowWithCode } from "./upstream-error.ts";

interface Listing {
  resources: Resource[];
  resourceTemplates: ResourceTemplateType[];
}

interface ServerListing {
  owner: Tool;
  result: Listing;
}

const namespaceOf = ({ namespace = "" }: Tool): string => namespace;

/** Put before an address that is another server's too. All other addresses stay as they are, so that links work. */
const prefixOf = (tool: Tool): string => `toolshape:${encodeURIComponent(namespaceOf(tool))}/`;

export function serveResources({ server, settings, catalogueFor, addresses, lists, converse }: ServerParts): void {
  function listings(catalogue: Catalogue, auth: ToolAuth | undefined): Promise<ServerListing[]> {
    const listers = toolsOf(catalogue, "list").filter((tool) => !tool.needsApproval);
    return lists.gather("resources", auth, listers, async (tool, context) =>
      // Clients list by themselves, so this asks nobody, and does not count as a read.
      (await tool.guard?.decide({}, context)) ? { resources: [], resourceTemplates: [] } : tool.execute({}, context),
    );
  }

  async function list<Item extends Record<Key, string>, Key extends "uri" | "uriTemplate">(
    request: ServerContext,
    itemsOf: (listing: Listing) => Item[],
    key: Key,
  ): Promise<Item[]> {
    const auth = request.http?.authInfo;
    const catalogue = await catalogueFor(auth);
    const owners = addresses.ownersFor(auth, catalogue);
    return (await listings(catalogue, auth)).flatMap(({ owner, result }) =>
      maskSecrets(itemsOf(result)).map((item) => {
        const isOwn = owners.claim(item[key], namespaceOf(owner)) === namespaceOf(owner);
        return isOwn ? item : { ...item, [key]: `${prefixOf(owner)}${item[key]}` };
      }),
    );
  }

  /** The reader of the server that lists the address. A link need not be listed, and then any of them may have it. */
  async function readersOf(uri: string, catalogue: Catalogue, { auth }: Call): Promise<Tool[]> {
    const readers = toolsOf(catalogue, "read");
    if (new Set([...readers, ...toolsOf(catalogue, "list")].map(namespaceOf)).size < 2) return readers;
    const owners = addresses.ownersFor(auth, catalogue);
    const owner = owners.of(uri) ?? ownerByListing(uri, await listings(catalogue, auth), owners);
    return owner === undefined ? readers : readers.filter((reader) => namespaceOf(reader) === owner);
  }

  async function read(given: string, call: Call): Promise<ReadResourceResult> {
    const catalogue = await catalogueFor(call.auth);
    if (isFileUri(given)) return readFile(given, catalogue.sandbox, call.auth);
    const named = toolsOf(catalogue, "read").find((reader) => given.startsWith(prefixOf(reader)));
    const uri = named ? given.slice(prefixOf(named).length) : given;
    const candidates = named ? [named] : await readersOf(uri, catalogue, call);
    for (const reader of candidates) {
      const record = await callForClient(reader, { uri }, call, settings);
      if (record.status === "completed") return maskSecrets(record.result as ReadResourceResult);
      if (record.status === "denied") throw new ToolError(`The resource was not read: ${record.error}`);
      if (candidates.length === 1) rethrowWithCode(record.thrown ?? new ToolError(record.error));
    }
    throw new ResourceNotFoundError(given);
  }

  server.registerCapabilities({ resources: { listChanged: settings.upstream !== undefined } });
  server.setRequestHandler("resources/list", async (_, context) => ({
    resources: await list(context, ({ resources }) => resources, "uri"),
  }));
  server.setRequestHandler("resources/templates/list", async (_, context) => ({
    resourceTemplates: await list(context, ({ resourceTemplates }) => resourceTemplates, "uriTemplate"),
  }));
  server.setRequestHandler("resources/read", ({ params: { uri } }, context) =>
    converse(context, [uri], (call) => read(uri, call)),
  );
}

function toolsOf({ tools }: Catalogue, role: "list" | "read"): Tool[] {
  return tools.filter((tool) => resourceRoleOf(tool) === role);
}

function ownerByListing(uri: string, all: ServerListing[], owners: Owners): string | undefined {
  const lister = all.find(({ result }) => result.resources.some((resource) => resource.uri === uri));
  if (lister) return owners.claim(uri, namespaceOf(lister.owner));
  for (const { owner, result } of all) {
    const template = result.resourceTemplates.find(({ uriTemplate }) => fits(uri, uriTemplate));
    if (template) return owners.claim(template.uriTemplate, namespaceOf(owner));
  }
  return undefined;
}

function fits(uri: string, template: string): boolean {
  try {
    return new UriTemplate(template).match(uri) !== null;
  } catch {
    return false;
  }
}
