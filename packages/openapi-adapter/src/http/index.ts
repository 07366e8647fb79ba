// For our own packages: they make requests, and name tools, the same way.
export { distinctName } from "../names.ts";
export { Credentials } from "./credentials.ts";
export { assertOwnSegments, isSuccessStatus, labelOf, skippedOperation } from "./endpoint.ts";
export { exchange, type HttpRequest } from "./exchange.ts";
export { httpTool } from "./http-tool.ts";
export { isJsonType } from "./media-types.ts";
export { readBytes } from "./response-body.ts";
export { type Answer, send } from "./send.ts";
