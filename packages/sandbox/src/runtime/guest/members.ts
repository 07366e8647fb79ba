/** Defines members as built-in ones are: they can be replaced, and are not listed. */
export function hide(owner: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}
