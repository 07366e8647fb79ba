// Stands in for Composio's API on loopback. It follows the types of @composio/client, not recorded traffic.
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { stringifyJson } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";
import { listenOnLoopback } from "./loopback.ts";

export const MOCK_API_KEY = "mock-key";

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

export interface MockTool {
  slug: string;
  /** Answers a call. Without it, the call's arguments come back as its data. */
  run?(args: Record<string, unknown>): Reply | Promise<Reply>;
  [field: string]: unknown;
}

interface MockRequest {
  path: string;
  query: Record<string, string>;
  body?: { arguments: Record<string, unknown> };
  /** Settles when the request has been answered or hung up. */
  closed: Promise<unknown>;
}

export interface ComposioMock {
  baseURL: string;
  requests: MockRequest[];
  close(): Promise<void>;
}

/** Far below the real limit, so that every listing takes several pages. */
const MAX_PAGE_SIZE = 20;

export function success(data: unknown): Reply {
  return { body: { data, error: null, successful: true, log_id: "log_1" } };
}

export function apiError(status: number, message: string, code: number = status): Reply {
  return { status, body: { error: { message, code, status } } };
}

export async function startComposioMock(toolkits: Record<string, MockTool[]>): Promise<ComposioMock> {
  const requests: MockRequest[] = [];
  const { url: baseURL, close } = await listenOnLoopback(async (incoming, response) => {
    const url = new URL(incoming.url ?? "", "http://localhost");
    const sent = await text(incoming);
    const request = {
      path: decodeURIComponent(url.pathname.replace("/api/v3.1", "")),
      query: Object.fromEntries(url.searchParams),
      body: sent ? (parseJson(sent) as MockRequest["body"]) : undefined,
      closed: once(response, "close"),
    };
    requests.push(request);
    const isAuthorized = incoming.headers["x-api-key"] === MOCK_API_KEY;
    const {
      status = 200,
      headers,
      body,
    } = isAuthorized ? await answer(request, toolkits) : apiError(401, "Invalid API key");
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(stringifyJson(body));
  });
  return { baseURL, requests, close };
}

function answer({ path, query, body }: MockRequest, toolkits: Record<string, MockTool[]>): Reply | Promise<Reply> {
  if (path === "/toolkits")
    return page(
      Object.keys(toolkits).map((slug) => ({ slug, name: slug })),
      query,
    );
  if (path === "/tools") {
    const slug = query.toolkit_slug ?? "";
    const version = query[`toolkit_versions[${slug}]`] ?? "20260101_00";
    const tools = (toolkits[slug] ?? []).filter((tool) => query.important !== "true" || tool.important);
    return page(
      tools.map((tool) => ({ toolkit: { slug, name: slug }, version, tags: [], ...tool })),
      query,
    );
  }
  const tool = Object.values(toolkits)
    .flat()
    .find(({ slug }) => path === `/tools/execute/${slug}`);
  if (!tool || !body) return apiError(404, "Not found");
  return (tool.run ?? success)(body.arguments);
}

function page(items: unknown[], { cursor = "0", limit }: Record<string, string>): Reply {
  const end = Number(cursor) + Math.min(Number(limit ?? MAX_PAGE_SIZE), MAX_PAGE_SIZE);
  return { body: { items: items.slice(Number(cursor), end), next_cursor: end < items.length ? String(end) : null } };
}
