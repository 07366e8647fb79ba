import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@toolshape/schema-ast/internal";
import { isStream, WatchedFiles } from "../files/watched-files.ts";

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
  if (paths.some(isStream)) return () => {};
  let current = initial;
  let lastProblem: string | undefined;

  async function reread(): Promise<void> {
    const content = await read((path) => files.add(path));
    lastProblem = undefined;
    // Clients also save their other settings in these files.
    if (files.isStopped || isDeepStrictEqual(content, current)) return;
    current = content;
    onChange(content);
  }

  function keepLastGood(error: unknown): void {
    const problem = messageOf(error);
    if (problem !== lastProblem && !files.isStopped) onProblem(problem);
    lastProblem = problem;
  }

  let reading = Promise.resolve();
  const onSave = (): void => {
    reading = reading.then(reread).catch(keepLastGood);
  };
  const files = new WatchedFiles(onSave);
  for (const path of paths) files.add(path);
  // They may have been saved while the servers started.
  onSave();
  return () => files.stop();
}
