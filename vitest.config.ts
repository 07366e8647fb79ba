import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { projects } from "./vitest.workspace.ts";

// Many tests wait for a server or a timer, so there are more workers than cores.
export default defineConfig({ test: { projects, maxWorkers: availableParallelism() + 1 } });
