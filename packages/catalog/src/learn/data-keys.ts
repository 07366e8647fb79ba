// Tells the keys that a programmer chose from those that are data, which must not be stored.
import { isObject } from "@toolshape/schema-ast/internal";

const MAX_NAME_LENGTH = 48;
const NAME = /^[$@_]{0,2}[A-Za-z]+([_-][A-Za-z]+)*$/;
/** The words of a name that may have digits. Any other, as in `user_17` or `PROJ-4`, makes it an id. */
const WORD_WITH_DIGITS = /sha(1|256|512)|md5|utf-?8|base64|ipv[46]|oauth2|i18n|k8s|(line|address)_?[12]$/gi;
/** Such as `USD` and `AAPL`. */
const CODE = /^(?!(ID|IP|UR[IL]|UUID)$)[A-Z_-]{2,}$/;
/** Letters that nobody would choose: hexadecimal, unpronounceable, or of a case that keeps changing. */
const RANDOM = [/^[a-f]{8,}$/, /[b-df-hj-np-tv-xz]{7}/, /([A-Z]+[a-z]{1,2}){3}[A-Z]/];
/** So many records of one shape, side by side, are a table. Two may be `before` and `after`. */
const LEAST_ALIKE = 3;

export function isFieldName(key: string): boolean {
  if (key.length > MAX_NAME_LENGTH || CODE.test(key)) return false;
  return NAME.test(key.replace(WORD_WITH_DIGITS, "a")) && !RANDOM.some((pattern) => pattern.test(key));
}

/** Whether an object is a table whose keys are all data, even those that look like names, as people's do. */
export function isKeyedByData(entries: [string, unknown][]): boolean {
  const most = (holds: (entry: [string, unknown]) => boolean): boolean =>
    entries.filter(holds).length * 2 >= entries.length;
  if (entries.length === 0) return false;
  return (
    most(([key]) => !isFieldName(key)) ||
    entries.every(([key, value]) => isObject(value) && Object.values(value).includes(key)) ||
    entries.every(([key, value]) => /^[A-Z][a-z]*$/.test(key) && typeof value === "number") ||
    (entries.length >= LEAST_ALIKE && areAlike(entries.map(([, value]) => value)))
  );
}

function areAlike(values: unknown[]): boolean {
  const layouts = values.map((value) => (isObject(value) ? Object.keys(value).join() : ""));
  return layouts.every((layout) => layout !== "" && layout === layouts[0]);
}
