// What a schema for one target may say, read from the table of limits. Uncertain refusals are avoided too.
import { isUnicodePattern } from "@toolshape/schema-ast/internal";
import { limitsOf } from "../limits/index.ts";
import type { Construct, NameForm, Restrictions } from "../limits/limit.ts";
import { PATTERN_FEATURES } from "../limits/patterns.ts";
import { charactersIn } from "../limits/sizes.ts";
import type { Target } from "../targets.ts";

export interface Abilities {
  /** An object may have keys that `properties` does not name. */
  hasOpenObjects: boolean;
  /** A schema may leave a value's type open. */
  hasAnyType: boolean;
  /** A `default` is of use, since a property may be left out. */
  hasDefaults: boolean;
  propertyNames: NameForm[];
  size: Required<Restrictions["schemaSize"]>;
  refuses(construct: Construct): boolean;
  refusesBeside(keyword: "anyOf" | "$ref"): boolean;
  allows(keyword: string, value?: unknown): boolean;
  allowsValues(values: unknown[]): boolean;
}

export function abilitiesOf(target: Target): Abilities {
  const limits = <Kind extends keyof Restrictions>(kind: Kind): Restrictions[Kind][] => limitsOf(target, kind);
  const constructs = new Set(limits("constructs").flat());
  const refusedKeywords = new Set(limits("keywords").flat());
  const features = limits("patterns").flat();
  const [onlyKeywords, onlyFormats, counts] = [limits("onlyKeywords"), limits("onlyFormats"), limits("counts")];
  const [strings, longEnums, besides] = [limits("strings"), limits("longEnum"), limits("beside")];
  const standingAlone = new Set(besides.filter(({ others }) => others === "any").map(({ keyword }) => keyword));
  const hasOnlyStrings = limits("onlyValues").includes("strings");
  const smallest = (measure: keyof Restrictions["schemaSize"]): number =>
    Math.min(...limits("schemaSize").map((size) => size[measure] ?? Infinity));

  function allows(keyword: string, value?: unknown): boolean {
    if (refusedKeywords.has(keyword) || !onlyKeywords.every((allowed) => allowed.includes(keyword))) return false;
    if (keyword === "format") return onlyFormats.every((allowed) => allowed.includes(value as string));
    if (keyword === "pattern") {
      const pattern = value as string;
      return isUnicodePattern(pattern) && !features.some((name) => PATTERN_FEATURES[name].isIn(pattern));
    }
    return counts.every(({ keywords, max }) => !keywords.some((each) => each === keyword) || Number(value) <= max);
  }

  const allowsValue = (value: unknown): boolean =>
    typeof value === "string" ? !strings.some(({ matching }) => matching.test(value)) : !hasOnlyStrings;

  return {
    hasOpenObjects: !constructs.has("openObject") && allows("additionalProperties"),
    hasAnyType: !constructs.has("openObject") && !constructs.has("noType"),
    hasDefaults: !constructs.has("optionalProperty") && allows("default"),
    propertyNames: limits("propertyName"),
    size: {
      properties: smallest("properties"),
      enumValues: smallest("enumValues"),
      characters: smallest("characters"),
      nesting: smallest("nesting"),
    },
    refuses: (construct) => constructs.has(construct),
    refusesBeside: (keyword) => standingAlone.has(keyword),
    allows,
    allowsValues: (values) =>
      values.every(allowsValue) &&
      longEnums.every((long) => values.length <= long.values || charactersIn(values) <= long.characters),
  };
}
