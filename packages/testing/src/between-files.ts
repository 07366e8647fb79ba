// Test files that share a process share its libraries and the built packages. All else starts anew.
import { vi } from "vitest";

vi.resetModules().useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals();
