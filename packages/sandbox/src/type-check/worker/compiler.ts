import type { Project, Snapshot } from "typescript/async";
import { DOM_GLOBALS, WEB_GLOBALS } from "../../runtime/wire/availability.ts";
import type { CheckRequest, Problem } from "../protocol.ts";
import { findProblems } from "./problems.ts";
import { DECLARATIONS_FILE, Script } from "./script.ts";
import { api, fs } from "./typescript.ts";

const SCRIPT_FILE = "/script.ts";
const GLOBALS_FILE = "/globals.d.ts";
const GLOBALS = `declare const searchTools, console, setTimeout, clearTimeout, setInterval, clearInterval,
  queueMicrotask, keepValue, recallValue, attachFile, require, ${[...WEB_GLOBALS, ...DOM_GLOBALS].join(", ")};`;

// Without `noImplicitAny` the compiler would say nothing of `tools["no-such-tool"]`.
const OPTIONS = { strict: false, noImplicitAny: true, lib: ["lib.esnext.d.ts"], types: [], noResolve: true };

/**
 * The compiler makes a snapshot several times faster from another that differs in one file than from nothing. So each
 * check builds on the standard library in two steps, the declarations and then the script.
 */
export class Compiler {
  /** With no tools and no script. It is never released, which keeps the standard library parsed. */
  private readonly empty: Snapshot;
  /** With the latest script's declarations, which a script that mends it will need again. */
  private latest: { declarations: string; snapshot: Snapshot } | undefined;

  private constructor(empty: Snapshot) {
    this.empty = empty;
  }

  static async start(): Promise<Compiler> {
    const files = [
      [GLOBALS_FILE, GLOBALS],
      [DECLARATIONS_FILE, ""],
      [SCRIPT_FILE, ""],
    ] as const;
    const empty = await new api.API({ cwd: "/" }).createSnapshot({
      // These files and the standard library are all that the compiler can read.
      fileSystem: fs.createFileSystemWithLib(files),
      createPrograms: [{ rootFiles: files.map(([name]) => name), compilerOptions: OPTIONS }],
    });
    return new Compiler(empty);
  }

  async check({ source, declarations }: CheckRequest): Promise<Problem[]> {
    // The wrapper takes line 0, so the compiler's lines are the script's, counted from 1.
    const script = `(async function () {\n${source}\n});`;
    const snapshot = await withFile(await this.withDeclarations(declarations), SCRIPT_FILE, script);
    try {
      const { program, checker } = snapshot.getProjects()[0] as Project;
      const diagnostics = await program.getSemanticDiagnostics(SCRIPT_FILE);
      if (diagnostics.length === 0) return [];
      // Syntax is for the sandbox to judge, and types inferred from broken syntax mean nothing.
      if ((await program.getSyntacticDiagnostics(SCRIPT_FILE)).length > 0) return [];
      const file = await program.getSourceFile(SCRIPT_FILE);
      return file ? await findProblems(new Script(file, checker), diagnostics) : [];
    } finally {
      // The verdict need not wait for this.
      void snapshot.dispose();
    }
  }

  private async withDeclarations(declarations: string): Promise<Snapshot> {
    if (this.latest?.declarations !== declarations) {
      void this.latest?.snapshot.dispose();
      this.latest = { declarations, snapshot: await withFile(this.empty, DECLARATIONS_FILE, declarations) };
    }
    return this.latest.snapshot;
  }
}

function withFile(base: Snapshot, name: string, text: string): Promise<Snapshot> {
  return base.update({ fileSystem: fs.createFileSystemLayer([[name, text]]), ensurePrograms: true });
}
