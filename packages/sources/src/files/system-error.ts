import { getSystemErrorMap } from "node:util";

/** The operating system's words for an error, such as "no such file or directory", without Node's codes and paths. */
export function describeSystemError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
