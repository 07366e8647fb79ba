// A script must get back exactly what it had, so no mask will do in a journal or a kept value. In a store that is not
// encrypted each secret is left out instead, and whoever reads the record fills in the one that they know.
import { createHmac } from "node:crypto";
import { knownSecrets, replaceSecrets } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";

/** Part of a stored format. Each gap is a text that stands in the value, in place of a secret. */
export type WithGaps<Value> = Value & { gaps?: { salt: string; secrets: Record<string, Gap> } };

interface Gap {
  name: string;
  length: number;
}

export function withSecretsAside<Value extends object>(value: Value): WithGaps<Value> {
  const salt = newId();
  const secrets: Record<string, Gap> = {};
  const rest = replaceSecrets(value, (name, spelling) => {
    const gap = gapFor(spelling, salt);
    secrets[gap] = { name, length: spelling.length };
    return gap;
  });
  return rest === value ? value : { ...rest, gaps: { salt, secrets } };
}

/** @throws Error if this process lacks one of them. */
export function withSecretsBack<Value extends object>({ gaps, ...rest }: WithGaps<Value>): Value {
  if (!gaps) return rest as Value;
  const { allSpellings } = knownSecrets();
  let json = JSON.stringify(rest);
  for (const [gap, { name, length }] of Object.entries(gaps.secrets)) {
    const spelling = allSpellings.find((each) => gapFor(each.slice(0, length), gaps.salt) === gap);
    if (!spelling) {
      throw new Error(`It holds the secret ${name}, which is not stored, and which this process lacks or has changed.`);
    }
    json = json.replaceAll(gap, () => JSON.stringify(spelling.slice(0, length)).slice(1, -1));
  }
  return JSON.parse(json);
}

/** It reads as a mask, so that no call could write it anywhere. */
function gapFor(spelling: string, salt: string): string {
  return `[masked-secret:${createHmac("sha256", salt).update(spelling).digest("base64url")}]`;
}
