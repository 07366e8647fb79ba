import { execFileSync, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, untilAnswering } from "@toolshape/testing/free-port";
import { installOnDemand } from "@toolshape/testing/on-demand";

export interface Registry {
  url: string;
  /** The environment in which each package manager uses this registry. */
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
      uplinks: { upstream: { url: upstream, timeout: "120s", max_fails: 100 } },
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
  // Each has its own variables. Some would hold a new release back, or keep it for a later check in their cache.
  const env = {
    npm_config_registry: url,
    npm_config_userconfig: userconfig,
    pnpm_config_registry: url,
    pnpm_config_userconfig: userconfig,
    pnpm_config_minimum_release_age: "0",
    YARN_CACHE_FOLDER: join(folder, "yarn"),
    YARN_GLOBAL_FOLDER: join(folder, "yarn-global"),
    YARN_NPM_REGISTRY_SERVER: url,
    YARN_UNSAFE_HTTP_WHITELIST: "127.0.0.1",
    YARN_NPM_MINIMAL_AGE_GATE: "0",
    YARN_ENABLE_TELEMETRY: "0",
    BUN_CONFIG_REGISTRY: url,
    BUN_INSTALL_CACHE_DIR: join(folder, "bun"),
    DO_NOT_TRACK: "1",
  };
  return { url, env, stop: () => server.kill() };
}
