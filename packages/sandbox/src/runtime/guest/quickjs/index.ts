// The entry of the bundle that QuickJS runs before the runtime. It gives scripts what V8 would.
import { installLocalDates } from "./dates.ts";
import { installErrors } from "./errors.ts";
import { installIntl } from "./intl.ts";
import { hide } from "./members.ts";
import { installSort } from "./sort.ts";

const SILENT_METHODS = `dirxml groupCollapsed groupEnd clear count countReset profile profileEnd time timeLog timeEnd
  timeStamp`.split(/\s+/);

hide(globalThis, { console: Object.fromEntries(SILENT_METHODS.map((name) => [name, () => {}])) });
installErrors();
installIntl();
installLocalDates();
installSort();
