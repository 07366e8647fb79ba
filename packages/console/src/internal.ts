// What `toolshape approve` shares with the page. Nothing here is a promise to other programs.
export { Desk, type ShownRun } from "./desk.ts";
