/** `1 tool`, `1,200 tools` */
export function count(amount: number, noun: string): string {
  // The first use of a locale takes a tenth of a short command's time.
  return `${amount < 1000 ? amount : amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}
