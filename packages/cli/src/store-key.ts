let key: string | undefined;

/** Takes the key out of the environment, so that no child process inherits it. */
export function takeStoreKey(): string | undefined {
  key ??= process.env.TOOLSHAPE_STORE_KEY;
  delete process.env.TOOLSHAPE_STORE_KEY;
  return key;
}
