// All that depends on a locale or a time zone, for an engine that knows neither.
import { type Carried, carry, receive } from "../wire/intl-values.ts";

type Callable = (...args: unknown[]) => unknown;
type Maker = new (...args: unknown[]) => Record<string, unknown>;

export interface IntlShape {
  functions: string[];
  classes: Record<string, { methods: string[]; getters: string[]; statics: string[] }>;
}

export interface IntlServices {
  /** Calls a function of Intl, or a static one such as `Collator.supportedLocalesOf`. */
  callIntl(owner: string | null, name: string, args: Carried): Carried;
  /** Makes an object from the JSON of its class's name and arguments, and calls or reads its member if one is named. */
  useIntl(recipe: string, member: string | null, args: Carried): Carried;
  /** What sorting needs, with as little as can be on the way. */
  collate(recipe: string, first: string, second: string): number;
  /** Calls a primitive's or a date's own method. Gives its result, and the value as it is afterwards. */
  callLocal(value: Carried, method: string, args: Carried): Carried;
  /** The time of `new Date(…args)`. */
  localTime(args: Carried): Carried;
}

const MAX_OBJECTS = 100;
const LOCAL_METHOD = /^(toLocale\w+|to(Date|Time)?String|[gs]et[A-Z]\w+)$/;

const classes = Intl as unknown as Record<string, Maker>;

export function describeIntl(): IntlShape {
  const shape: IntlShape = { functions: [], classes: {} };
  for (const name of Object.getOwnPropertyNames(Intl)) {
    const maker = classes[name] as Maker;
    if (/^[a-z]/.test(name)) shape.functions.push(name);
    else {
      const members = Object.entries(Object.getOwnPropertyDescriptors(maker.prototype));
      shape.classes[name] = {
        methods: members.filter(([key, { get }]) => !get && key !== "constructor").map(([key]) => key),
        getters: members.filter(([, { get }]) => get).map(([key]) => key),
        statics: Object.hasOwn(maker, "supportedLocalesOf") ? ["supportedLocalesOf"] : [],
      };
    }
  }
  return shape;
}

/** One for each isolate, since a formatter keeps the time zone that it was made in. */
export function createIntlServices(): IntlServices {
  const objects = new Map<string, Record<string, unknown>>();
  const objectOf = (recipe: string): Record<string, unknown> => {
    let object = objects.get(recipe);
    if (object) return object;
    const [name, args] = JSON.parse(recipe);
    object = new (own(Intl, name) as Maker)(...argumentsOf(args));
    if (objects.size === MAX_OBJECTS) objects.clear();
    objects.set(recipe, object);
    return object;
  };
  return {
    callIntl(owner, name, args) {
      const holder = owner === null ? Intl : (own(Intl, owner) as Maker);
      return carry((own(holder, name) as Callable)(...argumentsOf(args)));
    },
    useIntl(recipe, member, args) {
      const object = objectOf(recipe);
      if (member === null) return null;
      const found = own(Object.getPrototypeOf(object), member, object);
      const result = typeof found === "function" ? found.apply(object, argumentsOf(args)) : found;
      // Each segment would bring the whole text along.
      return carry(member === "segment" ? Array.from(result, ({ input, ...rest }: Intl.SegmentData) => rest) : result);
    },
    collate: (recipe, first, second) => (objectOf(recipe) as unknown as Intl.Collator).compare(first, second),
    callLocal(carried, method, args) {
      const value = receive(carried) as Record<string, Callable>;
      if (!LOCAL_METHOD.test(method)) throw new TypeError(`${method} depends on no locale.`);
      return carry([value[method]?.(...argumentsOf(args)), value]);
    },
    localTime: (args) => carry(new Date(...(argumentsOf(args) as [string])).getTime()),
  };
}

function argumentsOf(args: Carried): unknown[] {
  return receive(args) as unknown[];
}

/** The names come from the isolate, so they may lead to nothing but Intl's own. */
function own(holder: object, name: string, receiver = holder): unknown {
  if (name === "constructor" || !Object.hasOwn(holder, name)) throw new TypeError(`Intl has no ${name}.`);
  return Reflect.get(holder, name, receiver);
}
