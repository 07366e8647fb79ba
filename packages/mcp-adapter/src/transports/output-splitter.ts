/** A longer message is not looked at before its line ends, since that would read it again with every chunk. */
const MAX_UNENDED_BYTES = 16_384;
const LINE_FEED = 0x0a;

/** Cuts a server's stdout into the texts that may be messages: its lines, and what hand-written servers send for one. */
export class OutputSplitter {
  /** How much is held back for lack of an end. */
  heldBytes = 0;
  private unendedLine: Buffer[] = [];
  private unendedBytes = 0;
  /** The lines so far of an object that is printed with indentation. */
  private indented: string[] = [];

  *split(chunk: Buffer): Generator<string> {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      this.hold(chunk.subarray(start, end));
      start = end + 1;
      yield* this.endLine();
    }
    if (start === chunk.length) return;
    this.hold(chunk.subarray(start));
    if (this.unendedBytes <= MAX_UNENDED_BYTES && isWholeObject(this.line())) yield* this.endLine();
  }

  private hold(bytes: Buffer): void {
    this.unendedLine.push(bytes);
    this.unendedBytes += bytes.length;
    this.heldBytes += bytes.length;
  }

  private line(): string {
    return Buffer.concat(this.unendedLine).toString().trimEnd();
  }

  private *endLine(): Generator<string> {
    const line = this.line();
    this.unendedLine = [];
    this.unendedBytes = 0;
    if (line === "{") this.indented = [line];
    else if (this.indented.length > 0 && /^[\s"\]]/.test(line)) this.indented.push(line);
    else {
      const earlier = this.indented.splice(0);
      this.heldBytes = 0;
      yield line === "}" ? [...earlier, line].join("\n") : line;
    }
  }
}

function isWholeObject(text: string): boolean {
  try {
    return text.startsWith("{") && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}
