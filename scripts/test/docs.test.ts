// The manual's examples: TypeScript is compiled, JavaScript and JSON are parsed, and console sessions are run.
import { spawnSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compile } from "@toolshape/testing/compile";
import { CLI } from "@toolshape/testing/gateway";
import { fencesOf } from "@toolshape/testing/markdown-fences";
import { fromRoot } from "@toolshape/testing/paths";
import { describe, expect, test } from "vitest";

const pages = globSync(["*.md", "wiki/**/*.md", "packages/*/README.md"], { cwd: fromRoot() }).map((page) => ({
  page,
  text: readFileSync(fromRoot(page), "utf8"),
}));

const fencesIn = (language) =>
  pages.flatMap(({ page, text }) =>
    fencesOf(text)
      .filter((fence) => fence.language === language)
      .map(({ code, line }) => ({ place: `${page}:${line}`, code })),
  );

const asModules = (language) =>
  Object.fromEntries(
    fencesIn(language).map(({ place, code }) => [`${place.replace(/\W/g, "_")}.m${language}`, `${code}\nexport {};`]),
  );

// The examples package depends on everything that the manual imports.
const options = {
  folder: "packages/examples",
  hostGlobals: true,
  compilerOptions: { skipLibCheck: true, allowJs: true },
};

test("every TypeScript example compiles", () => {
  expect(compile(asModules("ts"), options)).toEqual([]);
});

test("every JavaScript example parses", () => {
  expect(compile(asModules("js"), options)).toEqual([]);
});

test.each(fencesIn("json"))("the JSON at $place parses", ({ code }) => {
  expect(JSON.parse(code)).toBeTypeOf("object");
});

const sessions = fencesIn("console").flatMap(({ place, code }) =>
  [...code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, shown]) => ({ place, command, shown })),
);

test.each(sessions)("$command prints what $place shows", ({ command, shown }) => {
  const script = `toolshape() { "${process.execPath}" "${CLI}" "$@"; }\n${command}`;
  const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined };
  const { stdout } = spawnSync("sh", ["-c", script], { cwd: fromRoot("packages/examples"), env, encoding: "utf8" });
  // A line that holds only … stands for any number of lines.
  const parts = shown.trimEnd().split(/^ *…$\n?/m);
  expect(stdout.trimEnd()).toMatch(new RegExp(`^${parts.map(RegExp.escape).join("[^]*")}$`));
});

describe.each(pages)("$page", ({ page, text }) => {
  test("links only to files and headings that exist", () => {
    const prose = fencesOf(text)
      .reduce((rest, { code }) => rest.replace(code, ""), text)
      .replace(/`.*?`/g, "");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
      const target = fromRoot(file ? join(dirname(page), file) : page);
      return !existsSync(target) || (anchor && !anchorsOf(readFileSync(target, "utf8")).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

function anchorsOf(markdown) {
  return [...markdown.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("the README lists every page of the wiki", () => {
  const readme = readFileSync(fromRoot("README.md"), "utf8");
  expect(pages.filter(({ page }) => page.startsWith("wiki/") && !readme.includes(`(${page})`))).toEqual([]);
});

const guarantees = readFileSync(fromRoot("wiki/guarantees.md"), "utf8");
const citedTests = [...guarantees.matchAll(/\[([^\]]+)\]\(\.\.\/([^)]+\.test\.ts)\)/g)];

test("each guarantee names a test", () => {
  const rows = guarantees.match(/(?<=^\| Guarantee \| Test \|\n.*\n(\|.*\n)*)\|.*/gm);
  expect(rows.filter((row) => !row.includes(".test.ts)"))).toEqual([]);
});

test.each(citedTests.map(([, title, file]) => ({ title, file })))("$file has the test $title", ({ title, file }) => {
  const titles = readFileSync(fromRoot(file), "utf8").match(
    /(?<=(\b(test|describe)(\.concurrent)?|\))\(\s*").*?(?=",)/g,
  );
  expect(titles).toContainEqual(expect.stringContaining(title));
});

test("the manual stays within 26,000 words", () => {
  const manual = pages.filter(({ page }) => dirname(page) === "wiki");
  expect(manual.flatMap(({ text }) => text.match(/\S+/g)).length).toBeLessThanOrEqual(26_000);
});

test("each heading of the troubleshooting page is a real message", () => {
  const source = globSync("packages/*/src/**/*.ts", { cwd: fromRoot() })
    .map((file) => readFileSync(fromRoot(file), "utf8"))
    .join("\n");
  const headings = readFileSync(fromRoot("wiki/troubleshooting.md"), "utf8").match(/(?<=^### ).*/gm);
  expect(headings.filter((heading) => !source.includes(heading))).toEqual([]);
});
