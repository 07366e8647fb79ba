import { UnauthorizedError } from "@modelcontextprotocol/client";
import { LONGEST_TIMER, rootCause, unlessAborted } from "@toolshape/schema-ast/internal";
import type { McpServerConfig } from "../config/server-config.ts";
import { describeFailure, describeStderr } from "../describe-failure.ts";
import { retryAfterOf } from "../failure.ts";
import type { Credentials } from "../transports/remote.ts";
import { type Route, type Routes, routesTo } from "../transports/routes.ts";
import type { Session } from "./session.ts";

const DEFAULT_STARTUP_TIMEOUT_MS = 30_000;

/** Its message is the reason, as the end of a sentence. */
export class StartError extends Error {
  /** A sentence to follow the message, or nothing. */
  readonly stderr: string;
  readonly retryAfter: number | undefined;
  readonly needsSignIn: boolean;

  constructor(error: unknown, config: McpServerConfig, session?: Session) {
    super(describeFailure(error, config, session?.transport));
    this.stderr = describeStderr(session?.transport);
    this.retryAfter = retryAfterOf(error);
    this.needsSignIn = rootCause(error) instanceof UnauthorizedError;
  }
}

interface Opening {
  config: McpServerConfig;
  credentials: Credentials;
  signal: AbortSignal;
  createSession(route: Route): Session;
  /** What else has to succeed within the time for starting. */
  prepare(session: Session, signal: AbortSignal): Promise<void>;
}

/** Tries each way to reach a server, within its time for starting. */
export async function openSession(opening: Opening): Promise<Session> {
  const { config, credentials, signal } = opening;
  const { startupTimeout = DEFAULT_STARTUP_TIMEOUT_MS } = config;
  const deadline = new AbortController();
  const giveUp = (): void => deadline.abort(new Error(`it was not ready within ${startupTimeout / 1000} s`));
  const timer = setTimeout(giveUp, Math.min(startupTimeout, LONGEST_TIMER));
  try {
    return await tryRoutes(routesTo(config, credentials), {
      ...opening,
      signal: AbortSignal.any([deadline.signal, signal]),
    });
  } finally {
    clearTimeout(timer);
  }
}

async function tryRoutes([route, ...others]: Routes, opening: Opening): Promise<Session> {
  const { config, signal } = opening;
  signal.throwIfAborted();
  const session = opening.createSession(route);
  try {
    await unlessAborted(session.open(signal), signal);
    await opening.prepare(session, signal);
    return session;
  } catch (thrown) {
    const error = signal.aborted ? signal.reason : thrown;
    await session.close();
    const failure = new StartError(error, config, session);
    const hadHandshake = session.client.getServerCapabilities() !== undefined;
    const next = hadHandshake ? -1 : others.findIndex((other) => other.mayHelpAfter?.(error));
    if (next === -1) throw failure;
    // The later routes are guesses, so the first failure says the most.
    return tryRoutes(others.slice(next) as Routes, opening).catch(() => Promise.reject(failure));
  }
}
