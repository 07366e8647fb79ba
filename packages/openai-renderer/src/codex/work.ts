import { byteLength } from "./rust-strings.ts";

export const MAX_TEXT_BYTES = 16_000;
export const MAX_WORK_BYTES = 64_000;

/** Codex counts the bytes of every string that it builds on the way, and gives up past a budget. */
export class Work {
  /** Bytes beyond one a character, in all text of the author's so far. It spares measuring each string again. */
  surplus = 0;
  private spent = 0;

  get isExhausted(): boolean {
    return this.spent > MAX_WORK_BYTES;
  }

  /** Takes in a text of the schema's author, the only kind that may not be ASCII. */
  quote(text: string): string {
    this.surplus += byteLength(text) - text.length;
    return text;
  }

  /** Counts a string, all of which was built since `surplus` had the given value. */
  spend(text: string, surplusBefore: number): string {
    this.spent += text.length + this.surplus - surplusBefore;
    return text;
  }
}
