// A worker is one file. What it loads late, or runs in an isolate or a thread, is embedded in it by these imports,
// which src/runtime/worker/bundles.d.ts describes.
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { CompileFlags, EvalFlags, QuickJS } from "quickjs-wasi";
import type { Options } from "tsup";
import { appendLicences } from "../../../scripts/build/licences.ts";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** From its source only the files in use are bundled, so that workers and isolates start with little to load. */
export const alias = {
  "@toolshape/schema-ast": resolve("../schema-ast/src/index.ts"),
  "@toolshape/schema-ast/internal": resolve("../schema-ast/src/internal.ts"),
};

const wasm = readFileSync(new URL(import.meta.resolve("quickjs-wasi/quickjs.wasm")));

const pack = (content: string | Uint8Array): string => deflateRawSync(content).toString("base64");

/** A function that takes the bridge, runs the bundle, and gives a function that calls its exports by name. */
const asGuest = (bundle: string): string =>
  `(function () { "use strict"; const bridge = { post: arguments[0], request: arguments[1], isV8: arguments[2] }, module = {};\n${bundle}
  return (entry, first, second, third) => module.exports[entry](first, second, third); })`;

async function toBytecode(source: string, name: string): Promise<Uint8Array> {
  const machine = await QuickJS.create({ wasm });
  return machine.compile(source, name, EvalFlags.TYPE_GLOBAL, CompileFlags.STRIP_SOURCE);
}

export const embed: Plugin = {
  name: "embed",
  setup(build) {
    const inputs = new Set<string>();
    build.initialOptions.metafile = true;

    async function bundle(entry: string, platform: "node" | "browser"): Promise<string> {
      const { outputFiles, metafile } = await build.esbuild.build({
        entryPoints: [entry],
        bundle: true,
        write: false,
        metafile: true,
        format: "cjs",
        platform,
        target: "es2023",
        minifyWhitespace: true,
        legalComments: "none",
        alias,
      });
      for (const input of Object.keys(metafile.inputs)) inputs.add(input);
      return outputFiles[0]?.text as string;
    }

    const contentsOf: Record<string, (entry: string) => Promise<unknown>> = {
      bundle: (entry) => bundle(entry, "node"),
      library: async (entry) => pack(await bundle(entry, "node")),
      bytes: async (entry) => pack(readFileSync(new URL(import.meta.resolve(entry)))),
      async guest(entry) {
        const name = basename(entry.replace(/\/index\.ts$/, ""), ".ts");
        const source = asGuest(await bundle(entry, "browser"));
        return { name, source: pack(source), bytecode: pack(await toBytecode(source, name)) };
      },
    };

    for (const [namespace, contents] of Object.entries(contentsOf)) {
      build.onResolve({ filter: new RegExp(`^${namespace}:`) }, ({ path, resolveDir }) => {
        const entry = path.slice(namespace.length + 1);
        return { path: entry.startsWith(".") ? join(resolveDir, entry) : entry, namespace };
      });
      build.onLoad({ filter: /./, namespace }, async ({ path }) => ({
        contents: JSON.stringify(await contents(path)),
        loader: "json",
      }));
    }

    build.onEnd(({ metafile, outputFiles = [] }) => {
      for (const file of outputFiles) appendLicences(file, [...inputs, ...Object.keys(metafile?.inputs ?? {})]);
    });
  },
};
