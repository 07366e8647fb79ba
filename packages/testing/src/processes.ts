import { execFile } from "node:child_process";
import { promisify } from "node:util";

interface RunningProcess {
  pid: number;
  parent: number;
  isBusy: boolean;
  megabytes: number;
  command: string;
}

export async function runningProcesses(): Promise<RunningProcess[]> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,stat=,rss=,args="]);
  return stdout
    .trim()
    .split("\n")
    .map((row) => {
      const [pid, parent, state = "", kilobytes, ...words] = row.trim().split(/\s+/);
      return {
        pid: Number(pid),
        parent: Number(parent),
        isBusy: state.startsWith("R"),
        megabytes: Number(kilobytes) / 1024,
        command: words.join(" "),
      };
    });
}

/** A process and all below it. A jailed worker is the grandchild of its host's child. */
async function processTree(pid: number): Promise<RunningProcess[]> {
  const all = await runningProcesses();
  const tree = all.filter((each) => each.pid === pid);
  for (const member of tree) tree.push(...all.filter(({ parent }) => parent === member.pid));
  return tree;
}

/** Of a process and all below it. */
export async function residentMegabytes(pid: number): Promise<number> {
  return (await processTree(pid)).reduce((sum, { megabytes }) => sum + megabytes, 0);
}

/** The sandbox's workers below a process, without the jails around them. */
export async function workersOf(pid: number): Promise<RunningProcess[]> {
  return (await processTree(pid)).filter(({ command }) => /^\S+ (--\S+ )*\S+\/worker\.m?js/.test(command));
}
