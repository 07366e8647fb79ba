import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { freePort, untilAnswering } from "@toolshape/testing/free-port";

export const USER = "ada";
const NOBODY = { username: "nobody", uid: 65534, gid: 65534 };

export interface Gitea {
  url: string;
  token: string;
  stop(): Promise<void>;
}

/** A fresh Gitea on loopback, with one user. It calls nothing outside. `GITEA` is the program's path, if it is not on PATH. */
export async function startGitea(): Promise<Gitea> {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-gitea-"));
  // Gitea does not run as root, which is who runs CI in a container.
  const { username, uid, gid } = process.getuid?.() === 0 ? NOBODY : userInfo();
  chownSync(folder, uid, gid);
  // A copy, since that user may not be able to enter the folder of the checkout.
  const program = process.env.GITEA ? join(folder, "gitea") : "gitea";
  if (process.env.GITEA) copyFileSync(process.env.GITEA, program);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = `
    RUN_USER = ${username}
    [server]
    HTTP_ADDR = 127.0.0.1
    HTTP_PORT = ${port}
    ROOT_URL = ${url}/
    DISABLE_SSH = true
    OFFLINE_MODE = true
    [database]
    DB_TYPE = sqlite3
    SQLITE_JOURNAL_MODE = WAL
    [security]
    INSTALL_LOCK = true
    [cron.update_checker]
    ENABLED = false
    [log]
    LEVEL = Error`;
  const config = join(folder, "app.ini");
  writeFileSync(config, settings.replace(/^ +/gm, ""));
  chownSync(config, uid, gid);

  const place = ["--work-path", folder, "--config", config];
  const options = { cwd: folder, uid, gid, env: { PATH: process.env.PATH, HOME: folder, USER: username } };
  const run = (...words: string[]): string =>
    execFileSync(program, [...place, ...words], { ...options, encoding: "utf8" });
  run("migrate");
  run(
    "admin",
    "user",
    "create",
    "--username",
    USER,
    "--email",
    `${USER}@example.com`,
    "--random-password",
    "--must-change-password=false",
  );
  const token = run("admin", "user", "generate-access-token", "--username", USER, "--scopes", "all", "--raw").trim();

  const child = spawn(program, [...place, "web", "--quiet"], { ...options, stdio: "inherit" });
  const exited = once(child, "exit");
  process.once("exit", () => child.kill());
  await untilAnswering(url);
  return {
    url,
    token,
    async stop(): Promise<void> {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
