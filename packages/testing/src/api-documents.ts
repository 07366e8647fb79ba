// The documents of real APIs. They are other people's, and stay outside the repository.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installOnDemand } from "./on-demand.ts";

/** Each document's place in the folder that TOOLSHAPE_API_DOCUMENTS names. CONTRIBUTING.md says where they come from. */
const FILES = {
  GitHub: "github.json",
  Kubernetes: "kubernetes.json",
  DigitalOcean: "digitalocean/DigitalOcean-public.v2.yaml",
};

/** The path of each document that is at hand, by its API's name. GitHub's comes from npm if the folder lacks it. */
export function apiDocuments(): Map<string, string> {
  const folder = process.env.TOOLSHAPE_API_DOCUMENTS;
  const paths = new Map<string, string>();
  for (const [name, file] of Object.entries(FILES)) {
    if (folder && existsSync(join(folder, file))) paths.set(name, join(folder, file));
    else if (name === "GitHub") paths.set(name, installGitHub());
    else console.error(`Skipped ${name}: TOOLSHAPE_API_DOCUMENTS names no folder with ${file}.`);
  }
  return paths;
}

function installGitHub(): string {
  const { folder } = installOnDemand("openapi", { "@octokit/openapi": "23.0.2" });
  return join(folder, "node_modules/@octokit/openapi/generated/api.github.com.json");
}
