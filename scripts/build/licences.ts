import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** Ends a bundle with the licence of each package that these files of it come from. */
export function appendLicences(bundle: { contents: Uint8Array }, inputs: string[]): void {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : license}`;
  });
  // One character beyond Latin-1 would double the memory that the bundle's text takes.
  const text = notices
    .join("\n\n\n")
    .replaceAll("*/", "")
    .replace(/[^\0-~]/g, "?");
  bundle.contents = Buffer.concat([bundle.contents, Buffer.from(`\n/*! This file includes:\n\n${text}\n*/\n`)]);
}
