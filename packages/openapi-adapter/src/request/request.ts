import { stringifyJson } from "@toolshape/schema-ast";
import { type Entry, entryOf } from "../document/document.ts";
import type { Operation } from "../document/operation.ts";
import type { Parameter } from "../document/parameters.ts";
import { nameIn, PLACEHOLDER } from "../document/path-template.ts";
import { assertOwnSegments, isSafe } from "../http/endpoint.ts";
import type { HttpRequest } from "../http/exchange.ts";
import { pathKeys } from "../names.ts";
import { writeBody } from "./body.ts";
import { encoderFor, holdsEmpty, type Sift, scalarText, toPairs, toText } from "./serialize.ts";

/** What fetch refuses, and the blanks that it would trim. */
const NOT_IN_HEADER = /[^\t -~\x80-\xff]|^[\t ]|[\t ]$/;
/** A text is sent as UTF-8, whatever the document names. */
const OTHER_CHARSET = /charset=(?!"?utf-8)[^;]*/i;

/** An operation, with what else its requests are made of. */
export interface RequestPlan extends Operation {
  server: URL | undefined;
  /** The configured headers, if this server may have them. */
  headers: Headers | undefined;
  holdsFiles: Map<string, boolean>;
}

/**
 * `leftOut` names the values that only JSON could have carried.
 * @throws if the arguments cannot be sent as they are.
 */
export function buildRequest(
  plan: RequestPlan,
  args: Entry,
  init: RequestInit | undefined,
): HttpRequest & { leftOut: string[] } {
  if (!plan.server) throw new Error("The document names no server, and no base URL was given.");
  const leftOut: string[] = [];
  const sift: Sift = (pairs) =>
    pairs.flatMap(([name, text]) => {
      if (text === undefined) leftOut.push(name);
      return text === undefined ? [] : [[name, text]];
    });
  const given = (place: string): [Parameter, unknown][] =>
    plan.parameters
      .filter((parameter) => parameter.in === place && Object.hasOwn(entryOf(args[place]), parameter.name))
      .map((parameter): [Parameter, unknown] => [parameter, entryOf(args[place])[parameter.name]])
      .filter(([, value]) => value !== undefined);
  // Without its `ids`, a request to delete none of them could delete all.
  const [emptied] = given("query").find(([{ style }, value]) => style !== "json" && holdsEmpty(value)) ?? [];
  if (emptied && !isSafe(plan.method)) {
    throw new Error(
      `A query cannot say that "${emptied.name}", or a part of it, is null or empty. Leave that out if no such filter is meant.`,
    );
  }

  const url = new URL(plan.server);
  // Some documents tell operations apart by a query or fragment in the path.
  const [, path = "", fixedQuery] = /^\/?([^?#]*)\??([^#]*)/.exec(fillPath(plan, args)) ?? [];
  url.pathname = `${url.pathname.replace(/\/$/, "")}/${path}`;
  const query = given("query").flatMap((each) => queryPairs(each, sift));
  url.search = [url.search, fixedQuery, ...query].filter(Boolean).join("&");

  const headers = new Headers(plan.headers);
  const [mediaType, body] =
    plan.body && args.body !== undefined ? writeBody(plan.body, args.body, plan.holdsFiles, sift) : [];
  if (mediaType)
    headers.set(
      "content-type",
      typeof body === "string" ? mediaType.replace(OTHER_CHARSET, "charset=utf-8") : mediaType,
    );
  for (const [parameter, value] of given("header")) {
    if (value === null && parameter.style !== "json") {
      leftOut.push(parameter.name);
      continue;
    }
    const text = toText(parameter.name, value, parameter, String);
    if (NOT_IN_HEADER.test(text)) {
      throw new Error(
        `The header "${parameter.name}" cannot hold a line break, a control character, one beyond Latin-1, or a blank at an end.`,
      );
    }
    headers.set(parameter.name, text);
  }
  const cookies = [headers.get("cookie"), ...given("cookie").flatMap((each) => cookiePairs(each, sift))].filter(
    Boolean,
  );
  if (cookies.length > 0) headers.set("cookie", cookies.join("; "));
  const accepted = new Set(plan.responses.flatMap(([asked]) => asked?.mediaType ?? []));
  if (accepted.size > 0 && !headers.has("accept")) headers.set("accept", [...accepted].join(", "));
  const method = plan.method.toUpperCase();
  return { url, init: { ...init, method, headers, body: body as RequestInit["body"] }, leftOut };
}

function fillPath(operation: Operation, args: Entry): string {
  const keys = pathKeys(operation);
  return operation.path.replace(PLACEHOLDER, (_, written: string, at: number) => {
    const name = nameIn(written);
    const key = keys.get(name) as string;
    const parameter = operation.parameters.find((each) => each.in === "path" && each.name === name) as Parameter;
    let text = toText(name, args[key] ?? "", parameter, encoderFor(parameter)).replaceAll("?", "%3F");
    if (parameter.spansSegments) text = text.replaceAll("%2F", "/");
    // Azure's ids begin with a slash, and stand at the start of the path.
    if (at <= 1) text = text.replace(/^\/(?=.)/, "");
    assertOwnSegments(key, text);
    return text;
  });
}

function queryPairs([parameter, value]: [Parameter, unknown], sift: Sift): string[] {
  if (parameter.isWholeQuery && value !== null) {
    return [encodeURIComponent(parameter.style === "json" ? (stringifyJson(value) as string) : scalarText(value))];
  }
  return sift(toPairs(parameter.name, value, parameter, encoderFor(parameter))).map((pair) => pair.join("="));
}

/** The style `cookie` is not percent-encoded. */
function cookiePairs([parameter, value]: [Parameter, unknown], sift: Sift): string[] {
  const encode = parameter.style === "cookie" ? String : encoderFor(parameter);
  const pairs = sift(toPairs(parameter.name, value, parameter, encode)).map((pair) => pair.join("="));
  if (pairs.some((pair) => pair.includes(";"))) throw new Error(`The cookie "${parameter.name}" cannot hold a ";".`);
  return pairs;
}
