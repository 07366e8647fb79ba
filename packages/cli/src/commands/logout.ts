import { logout } from "@toolshape/mcp-adapter";
import { type RemoteServerOptions, remoteServer } from "../source/remote-server.ts";
import { assertStoreExists, withStore } from "../store.ts";
import { printNote } from "../terminal/messages.ts";
import { showStep } from "../terminal/progress.ts";

export default async function signOut(options: RemoteServerOptions): Promise<number> {
  const [name, server] = await remoteServer(options);
  assertStoreExists(options.store);
  const { wasSignedIn, isRevoked } = await withStore(options.store, (store) => {
    showStep(`Signing out of ${name}`);
    return logout(server, { store });
  });
  if (!wasSignedIn) printNote(`You were not signed in to ${name}.`);
  else if (isRevoked) printNote(`Signed out of ${name}.`);
  else printNote(`Signed out of ${name}. The tokens are deleted here, but their issuer did not revoke them.`);
  return 0;
}
