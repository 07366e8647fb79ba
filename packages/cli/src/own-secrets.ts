// They are no flags, because other users of the machine can read a command line.
type Name = "TOOLSHAPE_STORE_KEY" | "TOOLSHAPE_CLIENT_SECRET" | "TOOLSHAPE_TOKEN";

const taken: Partial<Record<Name, string>> = {};

/** Takes a secret out of the environment, so that neither a child process nor a configuration's variables see it. */
export function takeSecret(name: Name): string | undefined {
  taken[name] ??= process.env[name]?.trim();
  delete process.env[name];
  return taken[name];
}
