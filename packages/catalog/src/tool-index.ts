import { generateToolSummary } from "@toolshape/ts-emitter";
import type { Catalog } from "./catalog.ts";
import { listingOf } from "./lines.ts";

/** Holds the line that counts what was left out. */
const LAST_LINE_ROOM = 30;

/** The fullest overview that fits: a line for each tool, their names, or a count for each namespace. */
export function indexOfTools(catalog: Catalog, maxCharacters: number): string {
  const groups = [...catalog.byNamespace].map(([namespace, members]) => ({
    listing: listingOf(namespace),
    names: members.map((place) => catalog.identifiers[place]?.name),
  }));
  const summaries = generateToolSummary(catalog.tools);
  const names = groups.map(({ listing, names }) => `- ${listing}: ${names.join(", ")}`);
  const counts = groups.map(({ listing, names }) => `- ${listing}: ${names.length} tools`);
  const texts = [summaries, names.join("\n"), counts.join("\n")];
  const whole = texts.find((text) => text.length <= maxCharacters);
  if (whole !== undefined) return whole;

  let length = LAST_LINE_ROOM;
  const shown = counts.filter((line, place) => {
    length += line.length + 1;
    return place === 0 || length <= maxCharacters;
  });
  const rest = counts.length - shown.length;
  return [...shown, ...(rest > 0 ? [`- and ${rest} more namespaces`] : [])].join("\n");
}
