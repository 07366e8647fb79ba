import { fileURLToPath } from "node:url";

/** The built worker. The path holds from a bundle in `dist` and from this file in `src` alike. */
export const WORKER_FILE: string = fileURLToPath(new URL("../dist/worker.js", import.meta.url));
