import { execFileSync } from "node:child_process";
import { CLI } from "@toolshape/testing/gateway";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { fromRoot } from "@toolshape/testing/paths";
import { interleave, publish } from "./harness.ts";

const file = fromRoot("fixtures/library/tools.json");
// Node reads extra certificates at start, which would pad every time alike and flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const node = (args: string[], input?: string) => (): unknown =>
  execFileSync(process.execPath, args, { env, input, stdio: "pipe" });

const times = await interleave({
  'node -e ""': node(["-e", ""]),
  "toolshape --help": node([CLI, "--help"]),
  "toolshape types": node([CLI, "types", file]),
  "toolshape render": node([CLI, "render", file, "--prefix", "mcp__library__"]),
  "toolshape check": node([CLI, "check", file]),
  "toolshape run": node([CLI, "run", "-", file], "return 1"),
});

const rows = Object.entries(times).map(([command, time]) => [
  `\`${command}\``,
  time.toFixed(0),
  `${(time / times['node -e ""']).toFixed(1)}×`,
]);
publish(
  "startup",
  `Whole commands, from start to exit, on a list of three tools.

${markdownTable(["Command", "Median ms", "To a bare Node"], rows)}`,
);
