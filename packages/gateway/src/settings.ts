import { assertKnownOptions, LONGEST_TIMER } from "@toolshape/schema-ast/internal";
import { memoryStore } from "@toolshape/store";
import type { GatewayLimits, GatewayOptions, GatewayTools } from "./options.ts";

export type Settings = GatewayOptions & GatewayLimits & Required<Pick<GatewayOptions, "store" | "showsOutage">>;

const LIMITS: Record<keyof GatewayLimits, { standard: number; least: number }> = {
  timeout: { standard: 30_000, least: 1 },
  waitTimeout: { standard: 120_000, least: 0 },
  maxWaitTimeout: { standard: 900_000, least: 0 },
  // Many clients give up after a minute.
  answerWithin: { standard: 50_000, least: 1 },
  maxResultCharacters: { standard: 25_000, least: 1000 },
  maxPendingCalls: { standard: 2048, least: 1 },
  maxPendingBytes: { standard: 8 * 2 ** 20, least: 1 },
  // Docker kills a container ten seconds after SIGTERM.
  grace: { standard: 8000, least: 0 },
};

const OTHER_OPTIONS: Record<Exclude<keyof GatewayOptions, keyof GatewayLimits>, true> = {
  allow: true,
  deny: true,
  readOnly: true,
  confirm: true,
  expose: true,
  rules: true,
  target: true,
  name: true,
  version: true,
  store: true,
  upstream: true,
  showsOutage: true,
  typeCheck: true,
  memoryLimitMb: true,
  engine: true,
  jail: true,
  historyDays: true,
  filesFolder: true,
  onRoots: true,
  onRun: true,
  onWaiting: true,
  onDiagnostic: true,
};

/** The options, checked and with their defaults. */
export function settingsOf(tools: GatewayTools, options: GatewayOptions): Settings {
  assertKnownOptions("The gateway", options, { ...OTHER_OPTIONS, ...LIMITS });
  const { store = memoryStore(), showsOutage = () => typeof tools !== "function" } = options;
  return { ...options, ...resolveLimits(options), store, showsOutage };
}

/** Whether the user has a way to answer other than their client. */
export function canRefer({ onWaiting, store }: Settings): boolean {
  return onWaiting !== undefined || store.isShared === true;
}

/** Fills in the defaults. @throws RangeError if a limit is out of range. */
function resolveLimits(options: Partial<GatewayLimits>): GatewayLimits {
  const limits = {} as GatewayLimits;
  for (const name of Object.keys(LIMITS) as (keyof GatewayLimits)[]) {
    const { standard, least } = LIMITS[name];
    const value = options[name] ?? standard;
    if (typeof value !== "number" || !(value >= least)) {
      throw new RangeError(`The gateway's ${name} must be a number of at least ${least}, but is ${String(value)}.`);
    }
    limits[name] = Math.min(value, LONGEST_TIMER);
  }
  if (options.waitTimeout === undefined) limits.waitTimeout = Math.min(4 * limits.timeout, limits.maxWaitTimeout);
  limits.maxWaitTimeout = Math.max(limits.maxWaitTimeout, limits.waitTimeout);
  return limits;
}
