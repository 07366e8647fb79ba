export { listComposioToolkits } from "./catalog.ts";
export type { ComposioClient } from "./client.ts";
export { type ComposioToolsOptions, getComposioTools } from "./get-tools.ts";
