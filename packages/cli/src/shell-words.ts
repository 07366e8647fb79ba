// Commands that are printed for a person to type. They end up in logs, so they hold no password or key.
import type { SourceOptions } from "./source/source.ts";

/** The flags that name the same source again. A placeholder stands for what may be secret. */
export function sourceWords(options: SourceOptions): string[] {
  const { config = [], url, openapi, baseUrl, toolNames, header = [], serverCommand } = options;
  const flag = (name: string, value: string | undefined): string[] => (value === undefined ? [] : [name, value]);
  return [
    ...config.flatMap((path) => flag("--config", path)),
    ...flag("--url", url && addressOr("URL", url)),
    ...flag("--openapi", openapi && addressOr("URL", openapi)),
    ...flag("--base-url", baseUrl && addressOr("URL", baseUrl)),
    ...flag("--tool-names", toolNames),
    ...header.flatMap((each) => flag("--header", `${each.split(":")[0]}: VALUE`)),
    ...(serverCommand ? ["--", ...serverCommand] : []),
  ];
}

export function addressOr(placeholder: string, address: string): string {
  return /[@?]/.test(address) ? placeholder : address;
}

export function asShellWord(word: string): string {
  if (/^[\w./:=+-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}
