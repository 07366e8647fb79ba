// Should a script get out of its isolate, bubblewrap keeps it from the operator's files, network and processes.
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, isAbsolute, join } from "node:path";

/** What a runtime links to. Not all of /usr, where containers keep their app. */
const SYSTEM = `/lib /lib64 /usr/lib /usr/lib64 /etc/ld.so.cache /nix/store
  /usr/share/icu /usr/share/nodejs /usr/share/zoneinfo`.split(/\s+/);

/** A terminal or a service manager signals all of a program's processes, and bubblewrap would end its worker. */
const DEAF_TO_SIGNALS = ["/bin/sh", "-c", 'trap "" INT TERM HUP; exec "$@"', "sh"];

const PROGRAM = "/sandbox/worker.mjs";

export interface Launch {
  runtime: string;
  flags: string[];
  /** An ES module that needs no other file, except isolated-vm's. */
  program: string;
  args: string[];
}

/** The command that runs a program in the jail. @throws Error if there is no bubblewrap. */
export function jailedCommand({ runtime, flags, program, args }: Launch): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const bubblewrap = [...folders, "/usr/bin"].map((folder) => join(folder, "bwrap")).find(existsSync);
  if (process.platform !== "linux") throw new Error("bubblewrap needs Linux");
  if (!bubblewrap) throw new Error("bubblewrap is not installed");
  const lend = (path: string, place = path): string[] => ["--ro-bind-try", path, place];
  return [
    DEAF_TO_SIGNALS,
    [bubblewrap, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ["--proc", "/proc", "--dev", "/dev"],
    ...[...SYSTEM, runtime].map((path) => lend(path)),
    systemTimeZone(),
    lend(program, PROGRAM),
    ...nativePackages().map(([name, folder]) => lend(folder, join(dirname(PROGRAM), "node_modules", name))),
    ["--remount-ro", "/", runtime, ...flags, PROGRAM, ...args],
  ].flat();
}

/** The zone's name is read from where the link leads. */
function systemTimeZone(): string[] {
  const link = "/etc/localtime";
  if (!existsSync(link)) return [];
  const zone = realpathSync(link);
  return ["--ro-bind", zone, zone, ...(zone === link ? [] : ["--symlink", zone, link])];
}

function nativePackages(): [name: string, folder: string][] {
  try {
    // Written out, this also tells a file tracer to take isolated-vm along.
    const require = createRequire(import.meta.url);
    const isolatedVm = require.resolve("isolated-vm");
    return [
      ["isolated-vm", dirname(isolatedVm)],
      ["node-gyp-build", dirname(createRequire(isolatedVm).resolve("node-gyp-build"))],
    ];
  } catch {
    return [];
  }
}
