// Only compiled: typia 14's controllers must fit, though its transform is not run here.
import { createMcpServer } from "@toolshape/mcp";
import type { IHttpLlmController, ILlmController } from "@typia/interface";

export const serve = (ofClass: ILlmController<{ now(): void }>, ofApi: IHttpLlmController) =>
  createMcpServer([ofClass, ofApi]);
