// npm runs this when it installs the repository from a git URL, under the user's own Node, which may be 20.
// It builds with pnpm and lays the built packages out under dist/, which is all that such an install keeps.
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

const isNpm = process.env.npm_config_user_agent?.startsWith("npm/");

if (isNpm && !process.env.TOOLSHAPE_PREPARING) {
  // CI lets pnpm replace npm's node_modules without asking.
  const env = { ...process.env, TOOLSHAPE_PREPARING: "1", CI: "true" };
  execSync("npm run setup", { env, stdio: ["ignore", process.stderr, "inherit"] });

  rmSync("dist", { recursive: true, force: true });
  for (const folder of readdirSync("packages")) {
    const manifest = JSON.parse(readFileSync(join("packages", folder, "package.json"), "utf8"));
    if (manifest.private) continue;
    for (const entry of ["package.json", ...manifest.files]) {
      cpSync(join("packages", folder, entry), join("dist/node_modules", manifest.name, entry), { recursive: true });
    }
  }
}
