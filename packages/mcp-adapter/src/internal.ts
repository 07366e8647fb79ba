// What toolshape's own packages share. Nothing here is a promise to other programs.

export type { AccountInfo, Accounts } from "./accounts/accounts.ts";
export { executeMasked, keyMaskOf } from "./accounts/own-key.ts";
export { StoredAccounts } from "./accounts/stored-accounts.ts";
export { chooseClient } from "./config/clients/choose-client.ts";
export { at, tableAt } from "./config/clients/client.ts";
export { claudeStateFile, projectFolders, userFolders } from "./config/clients/places.ts";
export { headerOf, originOf } from "./config/moved-file.ts";
export { withoutRestrictions } from "./config/restrictions.ts";
export { isToml, readJson, readToml } from "./config/syntax.ts";
export { type Configuration, keepAlive } from "./connect.ts";
export { serverError } from "./diagnostics.ts";
export { CONNECT_OPTIONS } from "./options.ts";
export { Backoff } from "./servers/backoff.ts";
export type { Member, MemberEvents, PerUser } from "./servers/member.ts";
export { serverEnvironment } from "./transports/environment.ts";
