// A run's attached files, as MCP resources.
import { isUtf8 } from "node:buffer";
import { type ReadResourceResult, type ResourceLink, ResourceNotFoundError } from "@modelcontextprotocol/server";
import type { Attachment, Sandbox } from "@toolshape/sandbox";
import type { ToolAuth } from "@toolshape/schema-ast";
import { maskSecrets } from "@toolshape/schema-ast/internal";

const SCHEME = "toolshape-file://";

export function linkTo({ id, name, mimeType, size }: Attachment): ResourceLink {
  return { type: "resource_link", uri: `${SCHEME}${id}/${encodeURIComponent(name)}`, name, mimeType, size };
}

export function isFileUri(uri: string): boolean {
  return uri.startsWith(SCHEME);
}

/** @throws ResourceNotFoundError also for another caller's file. */
export async function readFile(uri: string, sandbox: Sandbox, auth: ToolAuth | undefined): Promise<ReadResourceResult> {
  const [id = ""] = uri.slice(SCHEME.length).split("/");
  const file = await sandbox.getFile(id, { auth });
  if (!file) throw new ResourceNotFoundError(uri);
  const { mimeType, data } = file;
  // A client may show the model what it reads.
  const isText = isUtf8(data) && !data.includes(0) && mimeType !== "application/pdf";
  return {
    contents: [
      { uri, mimeType, ...(isText ? { text: maskSecrets(String(data)) } : { blob: data.toString("base64") }) },
    ],
  };
}
