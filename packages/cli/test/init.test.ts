// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations write their variables so
import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { parseMcpConfig } from "@toolshape/mcp-adapter";
import { CLI } from "@toolshape/testing/gateway";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { folder, start } from "./support/cli.ts";
import { recorder } from "./support/recorder.ts";

/** A home folder with these files, and a project `app` in it. HOME in a file stands for that folder. */
function homeWith(files) {
  const home = mkdtempSync(join(folder, "home-"));
  const path = (name) => join(home, name);
  const read = (name) => readFileSync(path(name), "utf8");
  function save(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
    writeFileSync(path(name), text.replaceAll("HOME", home));
  }
  mkdirSync(path("app"));
  for (const file of Object.entries(files)) save(...file);
  const unset = ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "CODEX_HOME", "CLAUDE_CONFIG_DIR", "GEMINI_CLI_HOME"];
  const env = {
    ...Object.fromEntries(unset.map((name) => [name, undefined])),
    HOME: home,
    KEY: "k1",
    TOOLSHAPE_STORE: "",
  };
  function init(args = ["--yes"], stdin = "") {
    const { child, ended } = start(["init", ...args], env, { cwd: path("app") });
    child.stdin.end(stdin);
    return ended;
  }
  const moved = (client) =>
    `.config/toolshape/${readdirSync(path(".config/toolshape")).find((name) => name.startsWith(client))}`;
  return { env, path, read, save, init, moved, undo: () => init(["--undo", "--yes"]) };
}

const CURSOR = ".cursor/mcp.json";
const CODEX = ".codex/config.toml";
const notes = { command: "notes-server" };

const COMMENTED_JSON = `\uFEFF// mine\r
{\r
\t"theme":   "dark",\r
\t"mcpServers": { // all\r
\t\t// the notes, at last\r
\t\t"notes": { "command": "notes-server", "args": ["\${env:KEY}", 1234567890123456789] }, // fast, too\r
\t\t"boxed": { "command": "x", "sandboxEnabled": true },\r
\t\t/* files */ "files": { "command": "files-server" } // last\r
\t}\r
}`;
const COMMENTED_TOML = `# mine
model   = "gpt"

# the notes
[mcp_servers.notes] # fast
command = "notes-server"
env_vars = ["KEY", "LATER"]
args = ["""
[mcp_servers.text]
"""]
# disabled_tools = ["wipe"]

[mcp_servers.off]
command = "x"
enabled = false

[mcp_servers]
short = { command = "short-server" } # inline

# about the interface
[tui]
animations = false

[mcp_servers.notes.env]
A = "b"`;

test("each client's servers move, a second run changes nothing, and undo gives the same bytes", async () => {
  const files = {
    [CURSOR]: COMMENTED_JSON,
    [CODEX]: COMMENTED_TOML,
    ".claude.json": {
      numStartups: 3,
      mcpServers: { notes },
      projects: { "/projects/a": { mcpServers: { notes } }, "/projects/b": {} },
    },
    ".config/Claude/claude_desktop_config.json": JSON.stringify({ mcpServers: { notes } }),
    ".config/Code/User/mcp.json": { servers: { notes, asks: { ...notes, env: { A: "${input:key}" } } } },
    ".config/opencode/opencode.json": { mcp: { notes: { type: "local", command: ["notes-server"] } } },
    ".config/zed/settings.json": '{\n  "context_servers": {\n    "notes": { "command": "notes-server", },\n  },\n}\n',
    ".copilot/mcp-config.json": { mcpServers: { notes: { ...notes, type: "local", tools: ["read"] } } },
    ".gemini/settings.json": { mcp: { excluded: ["x"] }, mcpServers: { notes: { ...notes, env: { A: "$KEY" } } } },
    "app/.mcp.json": { mcpServers: { notes } },
  };
  const { read, path, init, moved, undo } = homeWith(files);
  const texts = () => Object.keys(files).map(read);
  const before = texts();

  const { code, stdout } = await init();
  expect([code, stdout.match(/^Changed /gm).length]).toEqual([0, before.length]);
  expect(stdout.match(/^ {2}stays .*/gm)).toEqual([
    "  stays  off: it is switched off.",
    expect.stringContaining('stays  boxed: "sandboxEnabled" confines it'),
    "  stays  asks: it needs an input, which only the editor can ask for.",
  ]);

  const [kept, added] = read(CURSOR).split('\r\n\t\t"toolshape": {\r\n\t\t\t"command"');
  expect(kept).toBe(COMMENTED_JSON.replace(/\r\n.*the notes.*\r\n.*/, "").replace(/\r\n.*files.*\r\n.*\r\n}/, ""));
  expect(added).toMatch(/\]\r\n\t\t}\r\n\t}\r\n}$/);
  for (const part of ["// the notes, at last", "1234567890123456789", "// fast, too", "/* files */", "// last"]) {
    expect(read(moved("cursor"))).toContain(part);
  }
  expect(read(CODEX).split("[mcp_servers.toolshape]")[0]).toBe(
    '# mine\nmodel   = "gpt"\n\n[mcp_servers.off]\ncommand = "x"\nenabled = false\n\n[mcp_servers]\n# about the interface\n[tui]\nanimations = false\n\n',
  );
  expect(read(moved("codex")).match(/#.*/g)).toEqual([
    "# the notes",
    "# fast",
    '# disabled_tools = ["wipe"]',
    "# inline",
  ]);
  expect(statSync(path(moved("codex"))).mode & 0o777).toBe(0o600);

  // These clients pass on only the variables that an entry names.
  expect(parseToml(read(CODEX)).mcp_servers.toolshape.env_vars).toEqual(["KEY", "LATER"]);
  expect(JSON.parse(read(".gemini/settings.json")).mcpServers.toolshape.env).toEqual({ KEY: "$KEY" });
  expect(Object.keys(JSON.parse(read("app/.mcp.json")).mcpServers)).toEqual(["toolshape-project"]);

  const after = texts();
  expect((await init()).stdout).toContain("There is nothing to change.");
  expect(texts()).toEqual(after);
  expect((await undo()).code).toBe(0);
  expect([texts(), readdirSync(path(".config/toolshape"))]).toEqual([before, ["backups"]]);
});

test("the entry serves the user's and the project's servers, under the client's rules and with its variables", async () => {
  const [users, projects] = [recorder(), recorder({ env: { A: "${KEY}" } })];
  const { read, path, init } = homeWith({
    ".claude.json": {
      mcpServers: { mine: users.entry },
      projects: { "HOME/app": { mcpServers: { db: projects.entry } } },
    },
    "app/.claude/settings.json": { permissions: { deny: ["mcp__db__delete-all"] } },
  });
  await init();
  const { command, args } = JSON.parse(read(".claude.json")).projects[path("app")].mcpServers.toolshape;
  const { client, execute } = gatewayClient("2025", {});
  const env = { HOME: path(""), PATH: "", KEY: "k2", REGION: "north" };
  await client.connect(
    new StdioClientTransport({ command, args: [...args, "--no-type-check"], env, cwd: path("app"), stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const { output } = await execute(
    'const { A, REGION } = await db.env(); return [A, REGION, "delete_all" in db, "delete_all" in mine]',
  );
  expect(output).toEqual(["k2", "north", false, true]);
});

test("the entry starts although its client has switched off every server", async () => {
  const { read, save, path, init } = homeWith({
    [CODEX]: '[mcp_servers.notes]\ncommand = "notes-server"\nrequired = true',
  });
  await init();
  save("app/.codex/config.toml", "mcp_servers.notes.enabled = false");
  const { command, args } = parseToml(read(CODEX)).mcp_servers.toolshape;
  const { client } = gatewayClient("2025", {});
  await client.connect(
    new StdioClientTransport({ command, args, env: { HOME: path("") }, cwd: path("app"), stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  expect(await client.ping()).toEqual({});
});

test("undo keeps what has changed since, in the client's file and in the moved one", async () => {
  const { read, save, init, moved, undo } = homeWith({ [CURSOR]: COMMENTED_JSON, [CODEX]: COMMENTED_TOML });
  await init();
  save(CURSOR, read(CURSOR).replace("dark", "light").replace('"boxed"', '"later": { "command": "later" }, "boxed"'));
  save(CODEX, read(CODEX).replace('"gpt"', '"other"').replace('"serve"', '"serve", "--read-only"'));
  save(moved("codex"), read(moved("codex")).replace('A = "b"', 'A = "c"'));
  expect((await init()).stdout).toContain("moves  later");
  expect(read(CODEX)).toContain("--read-only");
  save(CURSOR, read(CURSOR).replace('"boxed"', '"files": { "command": "again" }, "boxed"'));
  save(moved("cursor"), read(moved("cursor")).replace('"command": "later"', '"disabledTools": ["wipe"], $&'));

  const { stdout } = await undo();
  expect(stdout).toContain("stays  files, which you have added again");
  expect(stdout.match(/note .*/g)).toEqual([
    "note   these flags of the gateway will no longer hold: --read-only",
    "note   later has disabledTools, which its client may not heed.",
  ]);
  const { theme, mcpServers } = parseJsonc(read(CURSOR));
  expect([theme, Object.keys(mcpServers).sort(), mcpServers.files]).toEqual([
    "light",
    ["boxed", "files", "later", "notes"],
    { command: "again" },
  ]);
  expect(read(CURSOR)).toContain("// the notes, at last");
  expect(parseToml(read(CODEX))).toEqual(
    parseToml(COMMENTED_TOML.replace('"gpt"', '"other"').replace('A = "b"', 'A = "c"')),
  );
});

test("a server that is added again replaces the moved one, with a note, and undo still takes the gateway out", async () => {
  const { read, save, path, init, moved } = homeWith({ [CURSOR]: { mcpServers: { notes } } });
  await init();
  save(moved("cursor"), read(moved("cursor")).replace('"command"', '"disabledTools": ["wipe"], $&'));
  save(CURSOR, read(CURSOR).replace('"toolshape": {', '"notes": { "command": "again" },\n    $&'));
  expect((await init()).stdout).toContain("notes replaces the one that was moved earlier, whose disabledTools will no");

  symlinkSync(path(CURSOR), path("app/link.json"));
  await init(["--undo", "--yes", "link.json"]);
  expect(JSON.parse(read(CURSOR))).toEqual({ mcpServers: { notes: { command: "again" } } });
});

test("a file that cannot be written to its end stays whole", async () => {
  const { read, path, env } = homeWith({ [CURSOR]: { mcpServers: { notes }, history: "x".repeat(50_000) } });
  const before = read(CURSOR);
  // Like a full disk, this limit lets a write succeed in part.
  const words = ["-c", 'ulimit -f 20 && exec "$@"', "sh", process.execPath, CLI, "init", "--yes"];
  const { status, stderr } = spawnSync("sh", words, {
    cwd: path("app"),
    // A cache that is cut short would outlast this test.
    env: { ...process.env, ...env, NODE_COMPILE_CACHE: path("cache") },
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("Cannot write")]);
  expect([read(CURSOR), readdirSync(path(".config/toolshape/backups"))]).toEqual([before, []]);
});

test("what a client saves after its file was read is not overwritten", async () => {
  const { read, save, path, init } = homeWith({ [CURSOR]: { mcpServers: { notes } }, "app/.cursor/other": "" });
  // The project's file is read after the user's, and as a pipe it holds the command up.
  execFileSync("mkfifo", [path(`app/${CURSOR}`)]);
  const ended = init([path(CURSOR), "--yes"]);
  const pipe = await open(path(`app/${CURSOR}`), "w");
  const saved = { theme: "dark", mcpServers: { notes } };
  save(CURSOR, saved);
  await pipe.close();
  expect(await ended).toMatchObject({ code: 2, stderr: expect.stringContaining("has changed meanwhile") });
  expect(JSON.parse(read(CURSOR))).toEqual(saved);
});

test("it asks first, and writes through a link with the file's permissions", async () => {
  const { read, path, init } = homeWith({ "dotfiles/mcp.json": { mcpServers: { notes } }, ".cursor/other": "" });
  symlinkSync(path("dotfiles/mcp.json"), path(CURSOR));
  chmodSync(path(CURSOR), 0o640);
  expect(await init([])).toMatchObject({ code: 2, stdout: expect.stringContaining("moves  notes") });
  expect(read(CURSOR)).toContain("notes-server");

  expect((await init([], "y\n")).code).toBe(0);
  expect(read("dotfiles/mcp.json")).not.toContain("notes-server");
  expect([lstatSync(path(CURSOR)).isSymbolicLink(), statSync(path(CURSOR)).mode & 0o777]).toEqual([true, 0o640]);
});

test("a file that it would harm is left alone, with the reason, and the others are changed", async () => {
  const files = {
    [CURSOR]: '{ "mcpServers": { "a": { "command": "a" } }, "mcpServers": { "b": { "command": "b" } } }',
    [CODEX]: '[mcp_servers.notes]\ncommand = "notes-server"\n',
    "app/.codex/config.toml": '[mcp_servers.notes]\ndisabled_tools = ["wipe"]\n',
    ".gemini/settings.json": { mcp: { allowed: ["notes"] }, mcpServers: { notes } },
    ".config/Code/User/mcp.json": '{ "servers": ',
    ".copilot/mcp-config.json": {
      mcpServers: {
        notes,
        all: { command: "toolshape", args: ["serve", "--config", "HOME/.copilot/mcp-config.json"] },
      },
    },
    "app/.mcp.json": { mcpServers: { notes } },
  };
  const { read, path, init } = homeWith({ ...files, ".config/zed/settings.json": { context_servers: { notes } } });
  execFileSync("sh", ["-c", "git init --quiet && git add .mcp.json"], { cwd: path("app") });
  const before = Object.keys(files).map(read);
  const { code, stdout } = await init();
  expect([code, Object.keys(files).map(read), stdout.match(/^Changed \w+/gm)]).toEqual([1, before, ["Changed Zed"]]);
  for (const reason of [
    "cannot be edited safely",
    "has another entry of this name",
    "keep the gateway out",
    "not valid JSON",
    "serves it already",
    "in Git",
  ]) {
    expect(stdout).toContain(reason);
  }
  expect((await init([".mcp.json", "--yes"])).stdout).toContain("Changed Claude Code");
});

test("entries of one name that override each other stay, so that a hidden server does not come out", async () => {
  const [live, dev] = [{ command: "live-db" }, { command: "dev-db" }];
  const team = { command: "toolshape", args: ["serve", "--config", "/srv/team/mcp.json"] };
  const { init } = homeWith({
    ".claude.json": { mcpServers: { db: live, notes }, projects: { "HOME/far": { mcpServers: { own: live } } } },
    "far/.mcp.json": { mcpServers: { db: dev } },
    "app/.mcp.json": { mcpServers: { own: dev } },
    [CURSOR]: { mcpServers: { db: live, team } },
    [`app/${CURSOR}`]: { mcpServers: { db: dev } },
    [CODEX]: '[mcp_servers.db]\ncommand = "live-db"',
    ".codex/safe.config.toml": "mcp_servers.db.enabled = false",
  });
  expect(
    (await init([])).stdout
      .match(/(moves|stays) {2}\w+/g)
      .join()
      .replaceAll("  ", " "),
  ).toBe("moves notes,stays db,moves own,stays db,stays db,stays team,moves own,stays db");
});

test("it lists the sign-ins that are needed", async () => {
  const { url, close } = await listenOnLoopback((_, response) =>
    response.writeHead(401, { "www-authenticate": `Bearer resource_metadata="${url}/metadata"` }).end(),
  );
  onTestFinished(close);
  const mcpServers = { tracker: { url }, keyed: { url, headers: { Authorization: "Bearer ${env:KEY}" } } };
  const { init, path, moved } = homeWith({ [CURSOR]: { mcpServers } });
  expect((await init()).stdout.match(/.*sign-in.*/g)).toEqual([
    `tracker needs a sign-in: toolshape login tracker --config ${path(moved("cursor"))}`,
  ]);
});

test.each(["json", "toml"])("a moved file of version 1 opens as %s, and a newer one is refused", (extension) => {
  const fileName = join(import.meta.dirname, `stored/moved-servers-1.${extension}`);
  const text = readFileSync(fileName, "utf8");
  const { mcpServers } = parseMcpConfig(text, { fileName, env: { NOTES: "all" } });
  expect(mcpServers).toMatchObject({ notes: { command: "notes-server", args: ["all"] } });
  expect(() => parseMcpConfig(text.replace("1", "2"), { fileName })).toThrow("written by a newer toolshape");
});
