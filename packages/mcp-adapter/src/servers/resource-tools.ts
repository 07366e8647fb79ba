import type { JSONSchema, Tool } from "@toolshape/schema-ast";
import { RESOURCES_META_KEY } from "@toolshape/schema-ast/internal";
import type { McpResources } from "./resources.ts";

const text = { type: "string" };
const about = { name: text, title: text, description: text, mimeType: text };
const listOf = (properties: object, ...required: string[]): JSONSchema => ({
  type: "array",
  items: { type: "object", properties, required },
});

/** Lets a script read resources, and so follow the links that tools return. */
export function resourceTools(resources: McpResources, namespace: string | undefined): Tool[] {
  const common = {
    ...(namespace !== undefined && { namespace }),
    annotations: { readOnlyHint: true },
  };
  return [
    {
      ...common,
      name: "read_resource",
      _meta: { [RESOURCES_META_KEY]: "read" },
      description: "Read a resource of this server by its URI, such as that of a resource link which a tool returned.",
      parameters: { type: "object", properties: { uri: text }, required: ["uri"] },
      outputSchema: {
        type: "object",
        properties: {
          contents: listOf({ uri: text, mimeType: text, text, blob: { ...text, description: "Base64." } }, "uri"),
        },
        required: ["contents"],
      },
      execute: async ({ uri }, context) => ({ contents: (await resources.read(uri, context)).contents }),
    },
    {
      ...common,
      name: "list_resources",
      _meta: { [RESOURCES_META_KEY]: "list" },
      description: "List the resources of this server, and the URI templates of further ones.",
      parameters: { type: "object", properties: {} },
      outputSchema: {
        type: "object",
        properties: {
          resources: listOf({ uri: text, ...about }, "uri", "name"),
          resourceTemplates: listOf({ uriTemplate: text, ...about }, "uriTemplate", "name"),
        },
        required: ["resources", "resourceTemplates"],
      },
      async execute(_args, context) {
        const [listed, resourceTemplates] = await Promise.all([
          resources.list(context),
          resources.listTemplates(context),
        ]);
        return { resources: listed, resourceTemplates };
      },
    },
  ];
}
