// The entry of the bundle that QuickJS runs before the runtime. It gives scripts what V8 would.

import { hide } from "../members.ts";
import { installLocalDates } from "./dates.ts";
import { installErrors } from "./errors.ts";
import { installIntl } from "./intl.ts";
import { installSort } from "./sort.ts";

const SILENT_METHODS = `dirxml groupCollapsed groupEnd clear count countReset profile profileEnd time timeLog timeEnd
  timeStamp`.split(/\s+/);
const LAST_MATCH = "$1 $2 $3 $4 $5 $6 $7 $8 $9 lastMatch lastParen leftContext rightContext".split(" ");

hide(globalThis, { console: Object.fromEntries(SILENT_METHODS.map((name) => [name, () => {}])) });
installErrors();
installIntl();
installLocalDates();
installSort();
// QuickJS keeps no last match, and these would read as undefined.
for (const name of LAST_MATCH) {
  Object.defineProperty(RegExp, name, {
    get() {
      throw new TypeError(`RegExp.${name} is not available here. Use what match() or exec() returns.`);
    },
  });
}
