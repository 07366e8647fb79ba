// QuickJS misplaces a local time near a change of the clocks, rounds a zone's offset to minutes, and knows no zone's
// name. So the worker turns each local time into a moment, and writes dates out.
import { carry, receive } from "../../wire/intl-values.ts";
import { request } from "../bridge.ts";
import { hide } from "../members.ts";
import { callLocal, handOver } from "./intl.ts";

const FIELDS = ["FullYear", "Year", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"];
const WRITERS = ["String", "DateString", "TimeString", "LocaleString", "LocaleDateString", "LocaleTimeString"];
/** What every engine reads alike, in any zone. */
const ISO_MOMENT = /^\d{4}-\d\d-(0[1-9]|1\d|2[0-8])(T([01]\d|2[0-3]):\d\d:\d\d(\.\d{3})?Z)?$/;
/** Since 1973 each zone's offset is a whole number of minutes. */
const WHOLE_MINUTES_SINCE = Date.UTC(1973, 0);

const NativeDate = Date;
const { prototype, parse } = NativeDate;
const { getTime, setTime } = prototype;

export function installLocalDates(): void {
  handOver(
    prototype,
    WRITERS.map((writer) => `to${writer}`),
  );
  for (const field of FIELDS) {
    hide(prototype, {
      [`set${field}`](this: Date, ...args: unknown[]): number {
        return setTime.call(this, callLocal(this, `set${field}`, args)[0] as number);
      },
    });
  }
  for (const getter of [...FIELDS, "Day", "TimezoneOffset"].map((field) => `get${field}`)) {
    const native = Reflect.get(prototype, getter);
    hide(prototype, {
      [getter](this: Date): unknown {
        return getTime.call(this) < WHOLE_MINUTES_SINCE ? callLocal(this, getter, [])[0] : native.call(this);
      },
    });
  }
  hide(NativeDate, { parse: (text: unknown) => timeOf([`${text}`]) });
  const LocalDate = new Proxy(NativeDate, {
    apply: () => String(new NativeDate()),
    construct(target, args, newTarget) {
      const isLocal = args.length > 1 || typeof args[0] === "string";
      return Reflect.construct(target, isLocal ? [timeOf(args)] : args, newTarget);
    },
  });
  hide(globalThis, { Date: LocalDate });
  hide(prototype, { constructor: LocalDate });
}

function timeOf(args: unknown[]): number {
  if (args.length === 1 && ISO_MOMENT.test(args[0] as string)) return parse(args[0] as string);
  return receive(request("localTime", carry(args))) as number;
}
