import { statSync, unwatchFile, watchFile } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@toolshape/schema-ast/internal";

const POLL_MS = 250;

interface Follower<Content> {
  read(onOtherFile: (path: string) => void): Promise<Content>;
  onChange(content: Content): void;
  /** Told once of a reason why the files cannot be read, until they have been read again. */
  onProblem(problem: string): void;
}

/** Tells of each saved change of the files' content, and gives the function that ends this. */
export function followFiles<Content>(
  paths: readonly string[],
  initial: Content,
  { read, onChange, onProblem }: Follower<Content>,
): () => void {
  // Neither stdin nor a pipe can be read again.
  if (paths.some((path) => path === "-" || statSync(path, { throwIfNoEntry: false })?.isFile() === false))
    return () => {};
  let current = initial;
  let lastProblem: string | undefined;
  let isStopped = false;
  const watched = new Set<string>();

  async function reread(): Promise<void> {
    const content = await read(watch);
    lastProblem = undefined;
    // Clients also save their other settings in these files.
    if (isStopped || isDeepStrictEqual(content, current)) return;
    current = content;
    onChange(content);
  }

  function keepLastGood(error: unknown): void {
    const problem = messageOf(error);
    if (problem !== lastProblem && !isStopped) onProblem(problem);
    lastProblem = problem;
  }

  let reading = Promise.resolve();
  const onSave = (): void => {
    reading = reading.then(reread).catch(keepLastGood);
  };
  function watch(path: string): void {
    // Polling also sees a file that an editor replaces, a link that is turned, and a container's mount.
    if (!watched.has(path) && !isStopped) watchFile(path, { interval: POLL_MS, persistent: false }, onSave);
    watched.add(path);
  }
  paths.forEach(watch);
  // They may have been saved while the servers started.
  onSave();
  return () => {
    isStopped = true;
    for (const path of watched) unwatchFile(path, onSave);
  };
}
