import { callTool } from "@toolshape/schema-ast";
import { newCallRecord } from "@toolshape/schema-ast/internal";
import { expect } from "vitest";
import { getOpenApiTools } from "../src/index.ts";
import { documentOf, startApi } from "./pet-api.ts";

export const TEXT = { type: "string" };
export const swagger = (paths, rest?) => ({ swagger: 2, paths, ...rest });
export const answering = (response, schemas?) =>
  documentOf({ "/a": { get: { responses: { 200: response } } } }, schemas);
export const taking = (content, schemas?, method = "post") =>
  documentOf({ "/a": { [method]: { requestBody: { content } } } }, schemas);

export function read(document, options?) {
  const diagnostics = [];
  const tools = getOpenApiTools(document, { onDiagnostic: (diagnostic) => diagnostics.push(diagnostic), ...options });
  return { tools, names: tools.map(({ name }) => name), messages: diagnostics.map(({ message }) => message) };
}

/** The record of one call, with the texts that were attached as `notes`. */
export async function call(tool, args = {}, context = {}) {
  const record = newCallRecord("1", tool, args);
  await callTool(tool, record, { context, check: tool.validate });
  return { ...record, notes: record.attached?.content?.map(({ text }) => text) ?? [] };
}

/** A document's first tool, and the server that it calls. */
export async function serve(document, options?) {
  const api = await startApi();
  const [tool] = getOpenApiTools(document, { baseUrl: api.url, ...options });
  return { api, tool };
}

/** The request that one call of a document's first tool makes. */
export async function requestOf(document, args) {
  const { api, tool } = await serve(document);
  const { status, error } = await call(tool, args);
  expect({ status, error }).toEqual({ status: "completed" });
  return api.requests[0];
}
