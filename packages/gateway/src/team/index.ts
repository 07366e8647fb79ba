export { createTeamGateway, type TeamGateway, type TeamOptions } from "./create-team-gateway.ts";
