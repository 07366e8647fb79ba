// Usage: node compile.ts OUT_FOLDER FILE...
import { dirname } from "node:path";
import ts from "typescript";
import { transform } from "typia/lib/transform";

/**
 * Type-checks the files of one folder, and emits them with typia's calls expanded.
 * The output imports `typia`, so the folder must lie in a package that depends on it.
 */
export function compileWithTypia(files: string[], outDir: string): void {
  const program = ts.createProgram(files, {
    rootDir: dirname(files[0] ?? ""),
    outDir,
    strict: true,
    target: ts.ScriptTarget.ES2023,
    lib: ["lib.es2023.d.ts"],
    module: ts.ModuleKind.NodeNext,
    types: ["node"],
    rewriteRelativeImportExtensions: true,
    skipLibCheck: true,
  });
  const diagnostics = [...ts.getPreEmitDiagnostics(program)];
  const typia = transform(program, undefined, { addDiagnostic: (diagnostic) => diagnostics.push(diagnostic) });
  program.emit(undefined, undefined, undefined, false, { before: [typia] });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

if (import.meta.main) {
  const [outDir = "dist", ...files] = process.argv.slice(2);
  compileWithTypia(files, outDir);
}
