export const FORM = "application/x-www-form-urlencoded";
export const MULTIPART = "multipart/form-data";
export const EVENT_STREAM = "text/event-stream";

/** A media type without its parameters. */
export function essenceOf(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}

export function isJsonType(mediaType: string): boolean {
  return /[/+]json$/.test(essenceOf(mediaType));
}

/** A sequence of values, which arrives as a list of rows. */
export function isRowsType(mediaType: string): boolean {
  return /[/+-](nd-?json|ldjson|jsonl|json-?lines|json-seq|stream\+json|event-stream)$/.test(essenceOf(mediaType));
}

export function isTextType(mediaType: string): boolean {
  return isRowsType(mediaType) || /^text\/|[/+-](xml|yaml|javascript|graphql)$/.test(essenceOf(mediaType));
}

/**
 * The media type to send, of those that a document declares: the wanted one if they admit it, or else their first.
 * @throws if that is no media type, and so could break out of its header.
 */
export function chooseType(declared: string[], wanted?: string): string | undefined {
  const admits = (range: string): boolean => essenceOf(wanted ?? "").startsWith(essenceOf(range).replace(/\*.*/, ""));
  const first = declared.find((type) => !type.includes("*"));
  const chosen = (wanted && declared.some(admits) ? wanted : (first ?? wanted))?.trim();
  if (chosen === undefined || /^[\w.+-]+\/[\w.+-]+( *;[ -~]*)?$/.test(chosen)) return chosen;
  throw new Error(`${JSON.stringify(chosen)} is not a media type.`);
}
