import { execFileSync, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, untilAnswering } from "@toolshape/testing/free-port";
import { installOnDemand } from "@toolshape/testing/on-demand";

export interface Registry {
  url: string;
  /** The environment in which npm and pnpm use this registry. */
  env: NodeJS.ProcessEnv;
  stop(): void;
}

/** A verdaccio on loopback that holds our packages, and passes on all others from the user's own registry. */
export async function startRegistry(folder: string): Promise<Registry> {
  const verdaccio = installOnDemand("verdaccio", { verdaccio: "6.10.4" });
  const address = `127.0.0.1:${await freePort()}`;
  const ours = { access: "$all", publish: "$all" };
  const upstream = execFileSync("npm", ["config", "get", "registry"], { cwd: folder, encoding: "utf8" }).trim();
  const config = join(folder, "verdaccio.yaml");
  writeFileSync(
    config,
    JSON.stringify({
      storage: join(folder, "storage"),
      web: { enable: false },
      log: { type: "stdout", level: "fatal" },
      uplinks: { upstream: { url: upstream, cache: false, timeout: "120s", max_fails: 100 } },
      packages: { toolshape: ours, "@toolshape/*": ours, "**": { access: "$all", proxy: "upstream" } },
    }),
  );
  const bin = join(verdaccio.folder, "node_modules/verdaccio/bin/verdaccio");
  const server = spawn(process.execPath, [bin, "--config", config, "--listen", address], { stdio: "inherit" });
  process.once("exit", () => server.kill());
  await untilAnswering(`http://${address}/-/ping`);

  // Both clients want some token before they publish, even where the registry asks for none.
  const url = `http://${address}/`;
  const userconfig = join(folder, "npmrc");
  writeFileSync(userconfig, `registry=${url}\n//${address}/:_authToken=anonymous\naudit=false\nfund=false\n`);
  // pnpm does not read npm's variables.
  const env = {
    npm_config_registry: url,
    npm_config_userconfig: userconfig,
    pnpm_config_registry: url,
    pnpm_config_userconfig: userconfig,
  };
  return { url, env, stop: () => server.kill() };
}
