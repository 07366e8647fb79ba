import { homedir } from "node:os";
import { join } from "node:path";
import type { Client } from "./client.ts";
import { common } from "./common.ts";
import { projectOf } from "./places.ts";

/** These are the files of Cursor's command line. The editor keeps its switches in a database. */
export const cursor: Client = {
  ...common,
  name: "Cursor",

  settings({ path, cwd, others }) {
    const project = projectOf(path) ?? cwd;
    const home = join(homedir(), ".cursor");
    const slug = project.match(/[A-Za-z\d]+/g)?.join("-") ?? "";
    const switches = others.read(join(home, "projects", slug, "mcp-disabled.json"));
    return [
      ...others.read(join(home, "cli-config.json"), join(project, ".cursor", "cli.json")),
      ...switches.map((file) => ({ ...file, document: { disabledMcpServers: file.document } })),
    ];
  },
};
