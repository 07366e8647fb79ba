// js-yaml reads an API's document five to eight times as fast as `yaml`, but refuses forms that people write, such as a
// closing bracket under its key, and does not limit what aliases expand to.
import { CORE_SCHEMA, defineScalarTag, intCoreTag, load, mergeTag } from "js-yaml";

const exactIntegers = defineScalarTag(intCoreTag.tagName, {
  ...intCoreTag,
  resolve(source, isExplicit, tagName) {
    const value = intCoreTag.resolve(source, isExplicit, tagName);
    return typeof value === "number" && !Number.isSafeInteger(value) ? BigInt(source) : value;
  },
});
const schema = CORE_SCHEMA.withTags(mergeTag, exactIntegers);

/** The value of strict YAML 1.2 without aliases, which most is. Any other text gives `undefined`. */
export function tryPlainYaml(text: string): unknown {
  try {
    return text.includes("%YAML") ? undefined : load(text, { schema, maxAliases: 0 });
  } catch {
    return undefined;
  }
}
