/** The targets that `--target` names: repeated, separated by commas, or `all`. */
export function chooseTargets<Target extends string>(given: string[], known: readonly Target[]): Target[] {
  const names = given
    .flatMap((value) => value.split(","))
    .flatMap<string>((name) => (name === "all" ? known : [name.trim()]));
  return [...new Set(names)].map((name) => chooseTarget(name, known));
}

export function chooseTarget<Target extends string>(name: string, known: readonly Target[]): Target {
  const target = known.find((candidate) => candidate === name);
  if (!target) throw new Error(`There is no target ${JSON.stringify(name)}. Choose from ${known.join(", ")}.`);
  return target;
}
