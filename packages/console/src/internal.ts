// What `toolshape approve` and a team's gateway share with the page. Nothing here is a promise to other programs.
export type { Account, AccountDesk, PersonalKey } from "./accounts-api.ts";
export { Desk, type ShownRun } from "./desk.ts";
export { noticePage } from "./page.ts";
