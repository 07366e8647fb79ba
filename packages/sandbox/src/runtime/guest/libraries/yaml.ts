import * as yaml from "yaml";
import { provide, takingText } from "./provide.ts";

type Options = yaml.SchemaOptions;

/** An integer beyond 2^53 is a BigInt, as in JSON. The library would round it, even in a line that is only copied. */
function exact(tag: yaml.Tags[number]): yaml.Tags[number] {
  if (typeof tag === "string" || tag.collection || tag.tag !== "tag:yaml.org,2002:int") return tag;
  const resolve: yaml.ScalarTag["resolve"] = (text, onError, options) => {
    const value = tag.resolve(text, onError, options);
    return Number.isSafeInteger(value) ? value : tag.resolve(text, onError, { ...options, intAsBigInt: true });
  };
  return { ...tag, resolve };
}

function withExactIntegers(options?: Options): Options {
  const own = options?.customTags ?? [];
  return { ...options, customTags: (tags) => (Array.isArray(own) ? [...tags, ...own] : own(tags)).map(exact) };
}

provide({
  ...yaml,
  parse: takingText((text, second?: Options | ((key: unknown, value: unknown) => unknown), third?: Options) =>
    typeof second === "function"
      ? yaml.parse(text, second, withExactIntegers(third))
      : yaml.parse(text, withExactIntegers(third ?? second)),
  ),
  parseDocument: takingText((text, options?: Options) => yaml.parseDocument(text, withExactIntegers(options))),
  parseAllDocuments: takingText((text, options?: Options) => yaml.parseAllDocuments(text, withExactIntegers(options))),
});
