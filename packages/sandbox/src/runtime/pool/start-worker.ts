// The host may be Bun, or a Node for which isolated-vm has no build. The worker then runs on another Node.
import { execFile } from "node:child_process";
import { delimiter, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { workerFile } from "../../worker-file.ts";
import { type WorkerExit, WorkerProcess } from "./worker-process.ts";

const OLDEST_NODE = 22;
const PROBE_TIMEOUT_MS = 10_000;

interface NodeProgram {
  path: string;
  version: string;
}

let workingNode: NodeProgram | undefined;

/** The Node on which workers run, once one has. */
export function workerNode(): string | undefined {
  return workingNode?.path;
}

/** @throws an Error that says what is missing. */
export async function startWorker(): Promise<WorkerProcess> {
  const file = workerFile("worker.js");
  const faults = new Map<string, string>();
  for await (const node of candidates()) {
    if (faults.has(node.path)) continue;
    let fault = "too old";
    if (Number.parseInt(node.version, 10) >= OLDEST_NODE) {
      try {
        const worker = await WorkerProcess.start(node.path, file);
        workingNode = node;
        return worker;
      } catch (exit) {
        fault = describeExit(exit as WorkerExit);
      }
    }
    faults.set(node.path, `${node.path} (${node.version}): ${fault}`);
  }
  const chosen = process.env.TOOLSHAPE_NODE;
  const nothing = chosen ? `TOOLSHAPE_NODE is ${chosen}, which does not run as Node.` : "There is no Node on PATH.";
  throw new Error(
    "The sandbox needs Node 24 or 26 with isolated-vm 7, or Node 22 or 24 with isolated-vm 6.2. Install Node 24, " +
      "put it on PATH or name it in TOOLSHAPE_NODE, and with it run `npm install isolated-vm`.\n" +
      ([...faults.values()].join("\n") || nothing),
  );
}

async function* candidates(): AsyncGenerator<NodeProgram> {
  const { TOOLSHAPE_NODE: chosen, PATH = "" } = process.env;
  if (workingNode) yield workingNode;
  const { node, bun, deno, electron } = process.versions;
  if (!chosen && !bun && !deno && !electron) yield { path: process.execPath, version: node };
  const folders = PATH.split(delimiter).filter(isAbsolute);
  for (const command of chosen ? [chosen] : folders.map((folder) => join(folder, "node"))) {
    const program = await probe(command);
    if (program) yield program;
  }
}

/** Asks for the real binary, since a version manager's shim would not work without the host's environment. */
async function probe(command: string): Promise<NodeProgram | undefined> {
  const script = "process.versions.bun || JSON.stringify({ path: process.execPath, version: process.versions.node })";
  try {
    const options = { env: { ...process.env, NODE_OPTIONS: "" }, timeout: PROBE_TIMEOUT_MS, windowsHide: true };
    return JSON.parse((await promisify(execFile)(command, ["-p", script], options)).stdout);
  } catch {
    return undefined;
  }
}

function describeExit(exit: WorkerExit | Error): string {
  if (exit instanceof Error) return exit.message;
  if (exit.stderr.includes("Cannot find module 'isolated-vm'")) return "isolated-vm is not installed";
  if (exit.stderr.includes("No native build was found")) return "the installed isolated-vm has no build for it";
  return /^\w*Error\b.*/m.exec(exit.stderr)?.[0] ?? exit.cause;
}
