// Type-checks text in memory with the real compiler, under `strict`.
import { createFileSystemLayer } from "typescript/fs";
import { API, type Project, type RawCompilerOptions } from "typescript/sync";
import { fromRoot } from "./paths.ts";

export interface CompileError {
  file: string;
  /** From 1. */
  line: number;
  /** TypeScript's own, such as 2322. */
  code: number;
  message: string;
}

export interface CompileOptions {
  /** Adds the DOM's and Node's globals to ECMAScript's, as in most users' projects. It is several times slower. */
  hostGlobals?: boolean;
  /** Where in the repository the files seem to be, which decides what they can import. */
  folder?: string;
  compilerOptions?: RawCompilerOptions;
}

// One compiler process serves every call. It does not keep this one alive, and ends with it.
let api: API | undefined;

/**
 * The syntax and type errors of one file's text, or of several files by name. Files without an import or export share
 * one global scope, so a script sees the declarations in a `.d.ts` file beside it.
 */
export function compile(source: string | Record<string, string>, options: CompileOptions = {}): CompileError[] {
  const files = typeof source === "string" ? { "main.ts": source } : source;
  return withProject(files, options, ({ program }, nameByPath) => {
    const paths = [...nameByPath.keys()];
    const diagnostics = [
      ...program.getProgramDiagnostics(),
      ...program.getSyntacticDiagnostics(paths),
      ...program.getSemanticDiagnostics(paths),
    ];
    return diagnostics.map(({ fileName = "", startPosition, code, text }) => ({
      file: nameByPath.get(fileName) ?? fileName,
      line: (startPosition?.line ?? 0) + 1,
      code,
      message: text,
    }));
  });
}

/** Lends the compiled files to `inspect`, for questions that only the type checker can answer. */
export function withProject<Result>(
  files: Record<string, string>,
  { hostGlobals = false, folder = "scripts", compilerOptions }: CompileOptions,
  inspect: (project: Project, nameByPath: Map<string, string>) => Result,
): Result {
  const pathOf = (name: string): string => fromRoot(folder, name);
  const nameByPath = new Map(Object.keys(files).map((name) => [pathOf(name), name]));
  const globals = hostGlobals
    ? { lib: ["esnext", "dom", "scripthost", "webworker.importscripts"], types: ["node"] }
    : { lib: ["es2024"], types: [] };
  api ??= new API({ cwd: fromRoot() });
  using snapshot = api.createSnapshot({
    fileSystem: createFileSystemLayer(Object.entries(files).map(([name, text]) => [pathOf(name), text])),
    createPrograms: [
      {
        rootFiles: [...nameByPath.keys()],
        compilerOptions: { strict: true, noEmit: true, ...globals, ...compilerOptions },
      },
    ],
  });
  return inspect(snapshot.getProjects()[0] as Project, nameByPath);
}
