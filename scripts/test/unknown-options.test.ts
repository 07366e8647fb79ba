import { getComposioTools, listComposioToolkits } from "@toolshape/composio-adapter";
import { createGateway } from "@toolshape/gateway";
import { listen } from "@toolshape/gateway/node";
import { selectTools } from "@toolshape/gateway/select";
import { controllerTools, createMcpServer, createToolServer } from "@toolshape/mcp";
import * as v2 from "@toolshape/mcp/v2";
import { connectMcpServers, getMcpTools, login, logout, parseMcpConfig } from "@toolshape/mcp-adapter";
import { renderTool, renderToolsList } from "@toolshape/openai-renderer";
import { getOpenApiTools } from "@toolshape/openapi-adapter";
import { createCodeExecutionTool, createSandbox, prepareWorker, presentRun, summarizeRun } from "@toolshape/sandbox";
import { encryptStore, memoryStore, openStore, records } from "@toolshape/store";
import {
  generateToolModule,
  generateToolTypes,
  generateTypeScript,
  jsonSchemaToTypeScript,
} from "@toolshape/ts-emitter";
import { adaptTools, adaptToolsList, diffToolsLists, fixToolsList, validateToolsList } from "@toolshape/validator";
import { createArgumentChecker, createResultChecker } from "@toolshape/validator/arguments";
import { expect, test } from "vitest";

const list = { tools: [] };
const { run, resume, listRuns } = createSandbox([]);

test.each([
  [createSandbox, []],
  [createCodeExecutionTool, []],
  [run, "1"],
  [resume, "id", true],
  [listRuns],
  [createGateway, []],
  [listen, {}],
  [connectMcpServers, { mcpServers: {} }],
  [createMcpServer, []],
  [createToolServer, []],
  [controllerTools, []],
  [v2.createMcpServer, []],
  [v2.createToolServer, []],
  [v2.createToolService, []],
  [selectTools, []],
  [openStore, "memory"],
  [memoryStore],
  [encryptStore, {}],
  [records, {}],
  [getMcpTools, {}],
  [getOpenApiTools, {}],
  [getComposioTools],
  [jsonSchemaToTypeScript, {}],
  [generateToolTypes, []],
  [generateToolModule, []],
  [renderTool, {}],
  [renderToolsList, list, ""],
  [validateToolsList, list],
  [fixToolsList, list],
  [adaptTools, []],
  [adaptToolsList, list],
  [diffToolsLists, list, list],
  [createArgumentChecker, {}],
  [createResultChecker, {}],
  [generateTypeScript, {}],
  [listComposioToolkits],
  [parseMcpConfig, ""],
  [login, {}],
  [logout, {}],
  [prepareWorker],
  [summarizeRun, {}],
  [presentRun, {}, {}],
])("%o refuses an option that it does not have", async (call, ...args) => {
  await expect(async () => call(...args, { mispelt: 1 })).rejects.toThrow(/has no option "mispelt". It has: \w/);
});
