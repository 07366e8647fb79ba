import { readFileSync } from "node:fs";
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
const OPTIONS = { strict: false, noImplicitAny: true, types: [], noResolve: true };
const OWN_FILES: File[] = [
  [GLOBALS_FILE, GLOBALS],
  [DECLARATIONS_FILE, ""],
  [SCRIPT_FILE, ""],
];

/** Joining the library takes as long as it saves on a hundred checks, so a program that makes few does without. */
const CHECKS_BEFORE_JOINING = 20;

type File = [name: string, text: string];

/**
 * The compiler makes a snapshot several times faster from another that differs in one file than from nothing. So each
 * check builds on the standard library in two steps, the declarations and then the script.
 */
export class Compiler {
  private readonly service = new api.API({ cwd: "/" });
  /** With no tools and no script. While it is held, the standard library stays parsed. */
  private empty!: Snapshot;
  private checks = 0;
  /** With the latest script's declarations, which a script that mends it will need again. */
  private latest: { declarations: string; snapshot: Snapshot } | undefined;

  static async start(): Promise<Compiler> {
    const compiler = new Compiler();
    compiler.empty = await compiler.createSnapshot(OWN_FILES, { lib: ["lib.esnext.d.ts"] });
    return compiler;
  }

  async check({ source, declarations }: CheckRequest): Promise<Problem[]> {
    if (++this.checks === CHECKS_BEFORE_JOINING) await this.joinLibrary();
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

  private createSnapshot(files: File[], library: { lib: string[] } | { noLib: true }): Promise<Snapshot> {
    return this.service.createSnapshot({
      // These files and the standard library are all that the compiler can read.
      fileSystem: fs.createFileSystemWithLib(files),
      createPrograms: [{ rootFiles: files.map(([name]) => name), compilerOptions: { ...OPTIONS, ...library } }],
    });
  }

  /** What the library's hundred files declare of one global is merged anew for each check, and in one file only once. */
  private async joinLibrary(): Promise<void> {
    const { empty, latest } = this;
    const names = await (empty.getProjects()[0] as Project).program.getSourceFileNames();
    const texts = names
      .filter((name) => !OWN_FILES.some(([own]) => own === name))
      .map((name) => readFileSync(name, "utf8"));
    const modules = texts.filter((text) => /^export \{\}/m.test(text));
    const joined = [texts.filter((text) => !modules.includes(text)).join("\n"), ...modules];
    const library = joined.map((text, index): File => [`/library-${index}.d.ts`, text]);
    this.empty = await this.createSnapshot([...library, ...OWN_FILES], { noLib: true });
    this.latest = undefined;
    await Promise.all([latest?.snapshot.dispose(), empty.dispose()]);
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
