/** The values of `--header "Name: value"`. A value may be a secret, so no message repeats it. */
export function parseHeaders(lines: string[] = []): Record<string, string> {
  const pairs = lines.map((line) => {
    const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:\s*(.*?)\s*$/.exec(line) ?? [];
    if (name === undefined) throw new Error('--header takes "Name: value", such as "Authorization: Bearer TOKEN".');
    return [name, value];
  });
  return Object.fromEntries(pairs);
}

export function parseHttpUrl(text: string, flag: string): URL {
  const url = URL.parse(text);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new Error(`${flag} takes an address that starts with http:// or https://.`);
}
