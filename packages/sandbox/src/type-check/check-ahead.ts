/** A script with a `return` of its own is, as a rule, a function's body as it stands. */
const OWN_RETURN = /(^|; *)return\b/m;

/**
 * Begins to check a script while its worker is still getting ready and parsing it.
 * @returns the check of the body that the worker makes of the script, which is begun anew if the two differ.
 */
export function checkAhead<Verdict>(
  code: string,
  check: (source: string) => Promise<Verdict>,
): (source: string) => Promise<Verdict> {
  const begun = OWN_RETURN.test(code) ? check(code) : undefined;
  // The run may end without asking.
  begun?.catch(() => {});
  return (source) => (begun && source === code ? begun : check(source));
}
