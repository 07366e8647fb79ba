import { fileURLToPath } from "node:url";

/** The built workers. The paths hold from a bundle in `dist` and from this file in `src` alike. */
export const WORKER_FILE: string = fileURLToPath(new URL("../dist/worker.js", import.meta.url));
export const TYPE_CHECK_WORKER_FILE: string = fileURLToPath(new URL("../dist/type-check-worker.js", import.meta.url));
