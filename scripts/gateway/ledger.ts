import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { StdioEntry } from "@toolshape/testing/on-node";

export interface Ledger {
  entry: StdioEntry;
  /** Such as "charge 7", in the order in which they were made. */
  writes(): string[];
  /** The ledger servers that have started since this was last called. */
  takePids(): number[];
}

export function ledgerIn(folder: string): Ledger {
  const file = join(folder, "ledger.txt");
  const lines = (path: string): string[] => readFileSync(path, "utf8").split("\n").slice(0, -1);
  writeFileSync(file, "");
  let taken = 0;
  return {
    entry: { command: process.execPath, args: [join(import.meta.dirname, "ledger-server.ts"), file] },
    writes: () => lines(file),
    takePids() {
      const pids = lines(`${file}.pids`).slice(taken).map(Number);
      taken += pids.length;
      return pids;
    },
  };
}
