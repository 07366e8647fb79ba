/** Defines members as built-in ones are: they can be replaced, and are not listed. */
export function hide(owner: object, members: object): void {
  for (const name of Reflect.ownKeys(members)) {
    Object.defineProperty(owner, name, { value: Reflect.get(members, name), writable: true, configurable: true });
  }
}
