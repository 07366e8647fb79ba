import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { EngineName, SandboxOptions } from "../../types.ts";
import { workerFile } from "../../worker-file.ts";
import { jailedCommand, type Launch } from "./jail.ts";
import { type WorkerExit, WorkerProcess } from "./worker-process.ts";

const ENGINES: unknown[] = ["isolated-vm", "quickjs"] satisfies EngineName[];
const PROBE_TIMEOUT_MS = 10_000;

/** What a sandbox asks of its workers. It shares them only with sandboxes that ask the same. */
export type WorkerKind = Pick<SandboxOptions, "engine" | "jail">;

let otherNode: string | undefined;
let hasJailWorked = false;
/** Why there is no jail here, once a worker has started without it that could not with it. */
let jailFault: string | undefined;

/** @throws RangeError for an engine or a jail that does not exist. */
export function workerKindFor(options: WorkerKind): WorkerKind {
  const engine = options.engine ?? (process.env.TOOLSHAPE_ENGINE || undefined);
  if (engine !== undefined && !ENGINES.includes(engine)) {
    const setting = options.engine ? "The sandbox's engine" : "TOOLSHAPE_ENGINE";
    throw new RangeError(`${setting} must be "isolated-vm" or "quickjs", but is "${String(engine)}".`);
  }
  const { jail } = options;
  if (jail !== undefined && jail !== false && jail !== "required") {
    throw new RangeError(`The sandbox's jail must be "required" or false, but is ${JSON.stringify(jail)}.`);
  }
  return { engine: engine as EngineName | undefined, jail };
}

/** The program on which workers run, once one has. */
export function workerRuntime(): string {
  return otherNode ?? process.execPath;
}

/** @throws an Error that says what is missing. */
export async function startWorker(kind: WorkerKind): Promise<WorkerProcess> {
  const { engine, jail } = kind;
  const { bun, deno, electron } = process.versions;
  const wanted = process.env.TOOLSHAPE_NODE || (deno || electron ? "node" : undefined);
  if (wanted) otherNode ??= await findNode(wanted);
  const launch: Launch = {
    runtime: workerRuntime(),
    flags: bun && !otherNode ? [] : nodeFlags(engine),
    program: workerFile("worker.js"),
    args: engine ? [engine] : [],
  };

  let notJailed = jail === false ? "the jail is turned off" : jailFault;
  if (notJailed === undefined) {
    try {
      const worker = await WorkerProcess.start(jailedCommand(launch), kind);
      hasJailWorked = true;
      return worker;
    } catch (exit) {
      // One worker that fails to start, as when memory is short, must not open the jail.
      if (hasJailWorked) throw startError(exit, kind);
      notJailed = describeExit(exit);
    }
  }
  if (jail === "required") throw new Error(`The sandbox requires a jail, and its worker cannot have one: ${notJailed}`);
  try {
    const worker = await WorkerProcess.start([launch.runtime, ...launch.flags, launch.program, ...launch.args], kind);
    if (jail !== false) jailFault = notJailed;
    worker.info.notJailed = notJailed;
    return worker;
  } catch (exit) {
    throw startError(exit, kind);
  }
}

function startError(exit: unknown, { engine }: WorkerKind): Error {
  return new Error(`The sandbox's worker could not start${engine ? ` on ${engine}` : ""}: ${describeExit(exit)}`);
}

/** QuickJS's frames take much of Node's stack, and isolated-vm crashes in a Node that has started from its snapshot. */
function nodeFlags(engine: EngineName | undefined): string[] {
  return ["--stack-size=3900", ...(engine === "quickjs" ? [] : ["--no-node-snapshot"])];
}

/** Asks for the real binary, since a version manager's shim would not work without the host's environment. */
async function findNode(command: string): Promise<string> {
  try {
    const env = { ...process.env, NODE_OPTIONS: "", TOOLSHAPE_STORE_KEY: undefined };
    const options = { env, timeout: PROBE_TIMEOUT_MS, windowsHide: true };
    return (await promisify(execFile)(command, ["-p", "process.execPath"], options)).stdout.trim();
  } catch {
    throw new Error(`The sandbox's workers need Node, and "${command}" does not run. Name one in TOOLSHAPE_NODE.`);
  }
}

function describeExit(exit: unknown): string {
  if (exit instanceof Error) return exit.message;
  const { stderr, cause } = exit as WorkerExit;
  return stderr.trim().split("\n", 1)[0] || cause;
}
