import { prepareWorker, type SandboxOptions } from "@toolshape/sandbox";

export interface WorkerFlags {
  jail?: "required" | "off";
}

export function jailOf({ jail }: WorkerFlags): SandboxOptions["jail"] {
  return jail === "off" ? false : jail;
}

/** Lets a worker start while the servers do. Whatever needs it then is told if it cannot. */
export async function startWorkerEarly(flags: WorkerFlags): Promise<void> {
  await prepareWorker({ jail: jailOf(flags) }).catch(() => {});
}

/** @throws Error if no script could run. */
export async function describeWorkers(flags: WorkerFlags): Promise<string> {
  const { engine, notJailed } = await prepareWorker({ jail: jailOf(flags) });
  return `Scripts run on ${engine}, ${notJailed ? `with no jail: ${notJailed.replace(/\.$/, "")}` : "in a jail"}.`;
}
