import type { Store } from "@toolshape/store";
import { showStep } from "../terminal/progress.ts";
import type { OpenSource, Source, SourceNeeds, SourceOptions } from "./source.ts";

/** Opens the source that the command line names, and closes it again however `use` ends. */
export async function withSource<Result>(
  options: SourceOptions,
  needs: SourceNeeds,
  use: (source: OpenSource) => Result | Promise<Result>,
): Promise<Result> {
  checkUsage(options);
  let opening: Promise<Store> | undefined;
  const store = (): Promise<Store> => {
    opening ??= import("../store.ts").then(({ openCommandStore }) => openCommandStore(options.store));
    return opening;
  };
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, needs.signal ?? closing.signal]);
  let source: Source | undefined;
  try {
    source = await open(options, { ...needs, signal }, store);
    return await use(Object.assign(source, { store }));
  } finally {
    closing.abort();
    // A program that reads the result may be printing it now.
    if (source?.close && process.stdout.isTTY) showStep("Ending the servers");
    await source?.close?.();
    // If the store did not open, whoever asked for it has been told already.
    await opening?.then(
      (opened) => opened.close(),
      () => {},
    );
  }
}

export function readsStdin({ file, config, openapi }: SourceOptions): boolean {
  return [file, config, openapi].flat().includes("-");
}

function checkUsage(options: SourceOptions): void {
  const { file, config, url, openapi, serverCommand, header, baseUrl, outputSchemas, toolNames } = options;
  const sources = { FILE: file, "--config": config, "--url": url, "--openapi": openapi, "-- COMMAND": serverCommand };
  const given = Object.entries(sources).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  if (given.length === 0) {
    throw new Error("Name a source of tools: FILE, -, --config FILE, --url URL, --openapi FILE or -- COMMAND.");
  }
  if (given.length > 1) throw new Error(`Name one source of tools, not ${given.join(" and ")}.`);
  if (header && url === undefined && openapi === undefined) throw new Error("--header goes with --url or --openapi.");
  if (baseUrl !== undefined && openapi === undefined) throw new Error("--base-url goes with --openapi.");
  if ((openapi ?? config) !== undefined) return;
  if (outputSchemas === false) throw new Error("--no-output-schemas goes with --openapi or --config.");
  if (toolNames !== undefined) throw new Error("--tool-names goes with --openapi or --config.");
}

async function open(options: SourceOptions, needs: SourceNeeds, store: OpenSource["store"]): Promise<Source> {
  // The terminal is left to whoever types the source, and to a command that pipes its list.
  if (options.file !== "-" && !(readsStdin(options) && process.stdin.isTTY))
    showStep((options.file ?? options.openapi) ? "Reading the tools" : "Starting the servers");
  if (options.file !== undefined) return (await import("./file-source.ts")).openFile(options.file, needs);
  if (options.openapi !== undefined) return (await import("./openapi-source.ts")).openApi(options.openapi, options);
  return (await import("./server-source.ts")).openServers(options, needs, await store());
}
