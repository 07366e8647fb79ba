/** Every option by name. The compiler keeps such a table complete. */
export type OptionNames<Options> = Record<keyof Options, true>;

/**
 * A misspelt limit or guard would otherwise be none at all.
 * @param owner begins the message, as in "The sandbox".
 * @throws TypeError
 */
export function assertKnownOptions<Options extends object>(
  owner: string,
  options: Options,
  known: NoInfer<Record<keyof Options, unknown>>,
): void {
  const unknown = Object.keys(options ?? {}).find((name) => !Object.hasOwn(known, name));
  if (unknown) throw new TypeError(`${owner} has no option "${unknown}". It has: ${Object.keys(known).join(", ")}.`);
}
