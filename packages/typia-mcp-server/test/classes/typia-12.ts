// Only compiled: the HTTP controller of typia 12 must fit.
import { createMcpServer } from "@toolshape/mcp/v2";
import type { HttpLlm } from "typia-utils-12";

export const serve = (ofApi: ReturnType<typeof HttpLlm.controller>) => createMcpServer(ofApi);
