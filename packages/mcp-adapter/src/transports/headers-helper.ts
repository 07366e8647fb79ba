import { isDeepStrictEqual } from "node:util";
import { type FetchLike, UnauthorizedError } from "@modelcontextprotocol/client";
import { messageOf, rememberSecrets, tryParseJson, unlessAborted } from "@toolshape/schema-ast/internal";
import { headerValues } from "../config/check-entry.ts";
import type { HeadersHelper } from "../config/server-config.ts";
import { UndeliveredError } from "../failure.ts";
import { serverEnvironment } from "./environment.ts";
import { ProcessTree } from "./process-tree.ts";

/** As in Claude Code and Codex. */
const TIMEOUT_MS = 10_000;
const MAX_CHARACTERS = 64 * 1024;

type HeaderValues = Record<string, string>;

/** Adds the headers that a helper prints. It runs before the first request, and again once the server refuses them. */
export function withHelperHeaders(
  helper: HeadersHelper,
  server: { name: string; url: string },
  next: FetchLike,
): FetchLike {
  const { origin } = new URL(server.url);
  let current: Promise<HeaderValues> | undefined;

  /** Requests that were refused together share one run. */
  function renew(stale: Promise<HeaderValues> | undefined): Promise<HeaderValues> {
    if (current && current !== stale) return current;
    current = runHelper(helper, server);
    current.catch(() => {
      current = stale;
    });
    return current;
  }

  return async (url, init = {}) => {
    if (new URL(url).origin !== origin) return next(url, init);
    const send = (values: HeaderValues): Promise<Response> => {
      const headers = new Headers(init.headers);
      for (const [name, value] of Object.entries(values)) headers.set(name, value);
      return next(url, { ...init, headers });
    };
    const signal = init.signal ?? undefined;
    const used = current ?? renew(undefined);
    const values = await unlessAborted(used, signal).catch(notSent);
    const answer = send(values);
    const isRefused = await answer.then(
      ({ status }) => status === 401 || status === 403,
      (error) => error instanceof UnauthorizedError,
    );
    if (!isRefused) return answer;
    const fresh = await unlessAborted(renew(used), signal).catch(notSent);
    if (isDeepStrictEqual(fresh, values)) return answer;
    await answer.then(({ body }) => body?.cancel()).catch(() => {});
    return send(fresh);
  };
}

function notSent(error: unknown): never {
  throw new UndeliveredError(messageOf(error));
}

/** Its messages quote nothing that the helper prints, which is likely a secret. */
async function runHelper(helper: HeadersHelper, { name, url }: { name: string; url: string }): Promise<HeaderValues> {
  const { command, cwd, env } = typeof helper === "string" ? { command: helper } : helper;
  const own = { ...process.env, ...env, CLAUDE_CODE_MCP_SERVER_NAME: name, CLAUDE_CODE_MCP_SERVER_URL: url };
  const tree = new ProcessTree(command, [], { shell: true, cwd, env: serverEnvironment(own) });
  const { root } = tree;
  let timer: NodeJS.Timeout | undefined;
  const output = await new Promise<string>((resolve, reject) => {
    const fail = (problem: string): void => reject(new Error(`its headers helper ${problem}.`));
    let text = "";
    timer = setTimeout(fail, TIMEOUT_MS, `did not end within ${TIMEOUT_MS / 1000} seconds`);
    root.stdin.end();
    root.stderr.resume();
    root.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      text += chunk;
      if (text.length > MAX_CHARACTERS) fail(`printed more than ${MAX_CHARACTERS} characters`);
    });
    root.on("error", ({ code }: NodeJS.ErrnoException) => fail(`could not be started (${code})`));
    root.on("close", (code, signal) =>
      code === 0 ? resolve(text) : fail(`ended with ${signal ?? `exit code ${code}`}`),
    );
  }).finally(() => {
    clearTimeout(timer);
    return tree.end();
  });
  const { data: values } = headerValues.safeParse(tryParseJson(output));
  if (!values) throw new Error("its headers helper must print a JSON object of headers.");
  rememberSecrets(values);
  return values;
}
