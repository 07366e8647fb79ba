// The time that a script sees. It is the real time, except in a replay and while leftover timers are fired.

type ZonedTime = Record<"toPlainDateTime" | "toPlainDate" | "toPlainTime", () => unknown>;

interface TemporalApi {
  Instant: { fromEpochMilliseconds(time: number): { toZonedDateTimeISO(zone: unknown): ZonedTime } };
  Now: { timeZoneId(): string };
}

const RealDate = Date;
const systemTime = Date.now;

/** Each reading and how often it was given in a row: `[time, count, time, count, …]`. */
let readings: number[] | undefined;
let toReplay: number[] = [];
let replayed = 0;
/** The time that `skipTo` has set the clock forward to. */
let skippedTo = 0;

export function now(): number {
  return Math.max(read(), skippedTo);
}

/** The time for a decision that a replay need not repeat. */
export function unrecordedNow(): number {
  return Math.max(systemTime(), skippedTo);
}

export function isReplayingClock(): boolean {
  return replayed < toReplay.length;
}

/** Sets the clock forward. */
export function skipTo(time: number): void {
  takeOverDate();
  skippedTo = Math.max(skippedTo, time);
}

/** By how many milliseconds the clock is ahead of the real time. */
export function clockLead(): number {
  return skippedTo === 0 ? 0 : Math.max(skippedTo - read(), 0);
}

/** Writes down every reading from here on. The earlier ones are given again first. */
export function recordClock(earlier: number[]): void {
  takeOverDate();
  readings = [];
  toReplay = earlier;
}

export function clockReadings(): string {
  return String(readings);
}

function read(): number {
  if (!readings) return systemTime();
  const time = isReplayingClock() ? replayOne() : systemTime();
  const last = readings.length - 1;
  if (readings[last - 1] === time) (readings[last] as number)++;
  else readings.push(time, 1);
  return time;
}

function replayOne(): number {
  const time = toReplay[replayed] as number;
  if (--(toReplay[replayed + 1] as number) === 0) replayed += 2;
  return time;
}

function takeOverDate(): void {
  if (RealDate.now === now) return;
  RealDate.now = now;
  globalThis.Date = new Proxy(RealDate, {
    apply: () => String(new RealDate(now())),
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  });
  RealDate.prototype.constructor = Date;
  takeOverIntl();
  // Node 26 has it.
  const { Temporal } = globalThis as { Temporal?: TemporalApi };
  if (Temporal?.Now) takeOverTemporal(Temporal);
}

/** Without a date, a formatter reads the system's clock. */
function takeOverIntl(): void {
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const boundFormat = Object.getOwnPropertyDescriptor(prototype, "format")?.get as () => typeof prototype.format;
  prototype.formatToParts = function (date = now()) {
    return formatToParts.call(this, date);
  };
  Object.defineProperty(prototype, "format", {
    get() {
      const format = boundFormat.call(this);
      return (date = now()) => format(date);
    },
  });
}

function takeOverTemporal({ Instant, Now }: TemporalApi): void {
  const instant = () => Instant.fromEpochMilliseconds(now());
  const zoned = (zone: unknown = Now.timeZoneId()) => instant().toZonedDateTimeISO(zone);
  Object.assign(Now, {
    instant,
    zonedDateTimeISO: zoned,
    plainDateTimeISO: (zone: unknown) => zoned(zone).toPlainDateTime(),
    plainDateISO: (zone: unknown) => zoned(zone).toPlainDate(),
    plainTimeISO: (zone: unknown) => zoned(zone).toPlainTime(),
  });
}
