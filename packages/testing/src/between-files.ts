// Test files that share a process share its libraries and the built packages. All else starts anew.
import { vi } from "vitest";

vi.resetModules().useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals();
// One file's password may be a word in another's error.
Reflect.deleteProperty(globalThis, Symbol.for("toolshape.KnownSecrets.1"));
