import { execFileSync } from "node:child_process";

/**
 * Runs a program in a network namespace that has only loopback, so that it can reach nobody. Linux only.
 * It gets a JSON value on stdin, and answers with one on stdout.
 */
export function runOffline<Result>(command: string[], input: unknown, env: Record<string, string> = {}): Result {
  const withLoopback = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  const output = execFileSync("unshare", ["--map-root-user", "--net", ...withLoopback, ...command], {
    input: JSON.stringify(input),
    env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, ...env },
    stdio: ["pipe", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return JSON.parse(output);
}
