export function markdownTable(header: string[], rows: (string | number)[][]): string {
  const escapeCell = (cell: string | number): string => String(cell).replaceAll("|", "\\|").replaceAll("\n", " ");
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(escapeCell).join(" | ")} |`).join("\n");
}
