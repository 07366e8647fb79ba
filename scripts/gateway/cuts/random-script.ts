export interface RandomScript {
  name: string;
  code: string;
  /** The call at which it waits for the cut, counted from 1. */
  cutAt: number;
}

/** Gives whole numbers below a bound. */
export type Random = (below: number) => number;

/** Writes alone and together, reads, refused writes and sleeps. Each write has a key of its own. */
export function randomScript(name: string, random: Random): RandomScript {
  let calls = 0;
  const call = (tool: string): string => `ledger.${tool}({ script: "${name}", key: "${name}.${++calls}" })`;
  const steps = [
    () => `await ${call("write")};`,
    () => `await ${call("write")};`,
    () => `await Promise.all([${Array.from({ length: 2 + random(3) }, () => call("write")).join(", ")}]);`,
    () => `await ${call("read")};`,
    () => `await ${call("refuse")}.catch(() => {});`,
    () => `await new Promise((wake) => setTimeout(wake, ${random(20)})); await ${call("write")};`,
  ];
  const lines = Array.from({ length: 2 + random(5) }, () => (steps[random(steps.length)] as () => string)());
  const cutAt = 1 + random(calls);
  // The ledger answers `finish` only after the cut, so that no script is over before it.
  return { name, cutAt, code: [...lines, `await ${call("finish")};`, `return ${call("write")};`].join("\n") };
}
