import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "@toolshape/testing/free-port";

/** Postgres refuses to run as root. */
const NOBODY = 65_534;

/** A real, empty Postgres on loopback. Its `initdb` and `pg_ctl` must be on PATH. */
export async function startPostgres(): Promise<{ url: string } & Disposable> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "toolshape-postgres-")), await freePort()];
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, ["-D", folder, ...args], { ...user, cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  run("initdb", "--username=test", "--auth=trust", "--no-sync");
  run("pg_ctl", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ''`, "start");
  return {
    url: `postgresql://test@127.0.0.1:${port}/postgres`,
    [Symbol.dispose]() {
      run("pg_ctl", "-m", "immediate", "stop");
      rmSync(folder, { recursive: true });
    },
  };
}
