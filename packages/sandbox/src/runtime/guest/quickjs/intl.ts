// QuickJS has no Intl, and its `toLocaleString` and `localeCompare` ignore their locale. The worker's own do the work.
import { carry, receive } from "../../wire/intl-values.ts";
import type { IntlShape } from "../../worker/intl.ts";
import { request } from "../bridge.ts";
import { hide } from "../members.ts";

type Callable = (...args: unknown[]) => unknown;
type Segment = Omit<Intl.SegmentData, "input">;

const { stringify } = JSON;
/** Getters that give a function which is bound to its object. */
const BOUND = ["format", "compare"];

/** The worker keeps no state for a script. Each request says how to make the object. */
const recipes = new WeakMap<object, string>();
const recipeFor = (name: string, args: unknown[]): string => stringify([name, carry(args)]);

export function installIntl(): void {
  const { functions, classes } = request("describeIntl");
  const intl = Object.defineProperty({}, Symbol.toStringTag, { value: "Intl" });
  hide(globalThis, { Intl: intl });
  defineFunctions(intl, null, functions);
  for (const [name, shape] of Object.entries(classes)) hide(intl, { [name]: createClass(name, shape) });

  const plainCollator = recipeFor("Collator", []);
  hide(String.prototype, {
    localeCompare(this: string, other: unknown, ...settings: unknown[]): number {
      const recipe = settings.length === 0 ? plainCollator : recipeFor("Collator", settings);
      return request("collate", recipe, `${this}`, `${other}`);
    },
  });
  handOver(String.prototype, ["toLocaleLowerCase", "toLocaleUpperCase"]);
  for (const { prototype } of [Number, BigInt]) handOver(prototype, ["toLocaleString"]);
  // QuickJS's own passes no locale on to the elements.
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    hide(prototype, {
      toLocaleString(this: ArrayLike<{ toLocaleString: Callable } | undefined>, ...args: unknown[]): string {
        return Array.from(this, (element) => element?.toLocaleString(...args) ?? "").join();
      },
    });
  }
}

/** Has the worker run these methods of a primitive or a date. */
export function handOver(prototype: object, methods: string[]): void {
  for (const method of methods) {
    hide(prototype, {
      [method](this: unknown, ...args: unknown[]) {
        return callLocal(this, method, args)[0];
      },
    });
  }
}

export function callLocal(value: unknown, method: string, args: unknown[]): [result: unknown, value: unknown] {
  return receive(request("callLocal", carry(value), method, carry(args))) as [unknown, unknown];
}

function defineFunctions(holder: object, owner: string | null, names: string[]): void {
  for (const name of names) {
    hide(holder, { [name]: (...args: unknown[]) => receive(request("callIntl", owner, name, carry(args))) });
  }
}

function createClass(name: string, { methods, getters, statics }: IntlShape["classes"][string]): object {
  function Maker(this: object, ...args: unknown[]): object {
    const object = new.target ? this : Object.create(Maker.prototype);
    const recipe = recipeFor(name, args);
    request("useIntl", recipe, null, null);
    recipes.set(object, recipe);
    return object;
  }
  Object.defineProperty(Maker, "name", { value: name });
  Object.defineProperty(Maker.prototype, Symbol.toStringTag, { value: `Intl.${name}` });
  defineFunctions(Maker, name, statics);
  for (const method of methods) {
    hide(Maker.prototype, {
      [method](this: object, ...args: unknown[]) {
        return use(this, method, args);
      },
    });
  }
  for (const getter of getters) {
    Object.defineProperty(Maker.prototype, getter, {
      get(this: object) {
        if (!BOUND.includes(getter)) return use(this, getter, []);
        // Such a function is often given to `map`, which passes the whole array too.
        return (first: unknown, second: unknown) => use(this, getter, getter === "format" ? [first] : [first, second]);
      },
      configurable: true,
    });
  }
  return Maker;
}

function use(object: object, member: string, args: unknown[]): unknown {
  const recipe = recipes.get(object);
  if (recipe === undefined) throw new TypeError(`Method ${member} called on incompatible receiver`);
  if (member === "compare") return request("collate", recipe, `${args[0]}`, `${args[1]}`);
  const result = receive(request("useIntl", recipe, member, carry(args)));
  return member === "segment" ? toSegments(result as Segment[], `${args[0]}`) : result;
}

function toSegments(list: Segment[], input: string): object {
  const segments = list.map(({ segment, index, ...rest }) => ({ segment, index, input, ...rest }));
  return Object.create({
    [Symbol.iterator]: () => segments.values(),
    containing: (at = 0) => segments.find(({ segment, index }) => index <= at && at < index + segment.length),
  });
}
