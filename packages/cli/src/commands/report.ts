import { existsSync, statSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { count } from "@toolshape/schema-ast/internal";
import { TARGETS } from "@toolshape/validator/internal";
import { serverLists } from "../findings/server-lists.ts";
import { interruption } from "../interruption.ts";
import { buildReport } from "../report/build.ts";
import type { MissingServer } from "../report/model.ts";
import { renderPage } from "../report/page.ts";
import type { Source, SourceOptions } from "../source/source.ts";
import { withSource } from "../source/with-source.ts";
import { chooseTargets } from "../targets.ts";
import { printNote } from "../terminal/messages.ts";
import { write } from "../terminal/output.ts";
import { showStep } from "../terminal/progress.ts";
import { writing } from "../write-file.ts";

interface ReportOptions extends SourceOptions {
  output: string;
  target?: string[];
  prefix?: string;
}

export default async function report(options: ReportOptions): Promise<number> {
  const given = options.target ?? ["all"];
  const targets = chooseTargets(given, TARGETS);
  // Strict modes refuse most ordinary schemas, and would drown the other findings of whoever did not ask for them.
  const defaultTargets = targets.filter((target) => !target.endsWith("-strict") || given.join().includes(target));
  assertNotAnInput(options);
  const source = await withSource(options, { judgesTools: true }, (opened) => ({
    label: opened.label,
    lists: serverLists(opened, options),
    missing: missingServers(opened),
  }));
  const { lists, missing } = source;
  // The page gets passed around, so it names a file without its folder.
  const isFile = options.url === undefined && options.serverCommand === undefined;
  const title = isFile ? parse(source.label).name : source.label;
  const withoutTools = lists.flatMap(({ server, tools }) => (server && tools.length === 0 ? server : []));
  const about = { title, targets, defaultTargets, prefix: options.prefix, missing, withoutTools };
  const built = await buildReport(lists, about, interruption());
  showStep("Writing the page");
  const page = renderPage(built);

  if (options.output === "-") write(page);
  else {
    writing(options.output, () => writeFileSync(options.output, page));
    printNote(`Wrote ${options.output}: ${count(built.tools.length, "tool")}, ${count(targets.length, "target")}.`);
  }
  return 0;
}

function assertNotAnInput({ output, file, config, openapi }: ReportOptions): void {
  // Unlike a path, this is the same for each name and link of one file.
  const identify = (path: string): string | undefined => {
    const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
    return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  };
  const written = output === "-" ? undefined : identify(output);
  if (written && [file, config, openapi].flat().some((input) => input && identify(input) === written)) {
    throw new Error(`${output} is the report's source, and would be lost. Give -o another name, such as report.html.`);
  }
}

/** The causes have gone to stderr. They quote commands and addresses, which must not be passed around with the page. */
function missingServers({ upstream }: Source): MissingServer[] {
  return [
    ...(upstream?.down ?? []).map(({ name }) => ({ name, problem: "did not start" })),
    ...(upstream?.unusable ?? []).map((name) => ({ name, problem: "has an entry that cannot be used" })),
  ];
}
