// What toolshape's own packages share. Nothing here is a promise to other programs.
export { withoutRestrictions } from "./config/restrictions.ts";
export { type Configuration, keepAlive } from "./connect.ts";
export { serverError } from "./diagnostics.ts";
export { CONNECT_OPTIONS } from "./options.ts";
export { Backoff } from "./servers/backoff.ts";
export type { Member, MemberEvents } from "./servers/member.ts";
