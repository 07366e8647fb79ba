// A frame is the length of its text in four bytes, its kind in one, and the text in UTF-8.
const HEADER = 5;

export function encodeFrame(kind: number, text: string): Buffer {
  const length = Buffer.byteLength(text);
  const frame = Buffer.allocUnsafe(HEADER + length);
  frame.writeUInt32LE(length, 0);
  frame[4] = kind;
  frame.write(text, HEADER, length === text.length ? "latin1" : "utf8");
  return frame;
}

/** Makes frames of a stream's chunks. It keeps no chunk, so a reader may fill the same buffer again. */
export function createFrameReader(onFrame: (kind: number, text: string) => void): (chunk: Buffer) => void {
  let partial: Buffer | undefined;
  let filled = 0;
  const sizeOf = (bytes: Buffer): number => HEADER + (bytes.length < HEADER ? 0 : bytes.readUInt32LE(0));
  const deliver = (bytes: Buffer, size: number): void =>
    onFrame(bytes[4] as number, bytes.toString("utf8", HEADER, size));

  return (chunk) => {
    let rest = chunk;
    while (rest.length > 0) {
      if (!partial && sizeOf(rest) <= rest.length) {
        const size = sizeOf(rest);
        deliver(rest, size);
        rest = rest.subarray(size);
        continue;
      }
      partial ??= Buffer.allocUnsafe(sizeOf(rest));
      const copied = rest.copy(partial, filled);
      rest = rest.subarray(copied);
      filled += copied;
      if (filled < partial.length) return;
      const whole = partial;
      if (sizeOf(whole) > filled) {
        // Only the header is complete.
        partial = Buffer.allocUnsafe(sizeOf(whole));
        whole.copy(partial);
      } else {
        partial = undefined;
        filled = 0;
        deliver(whole, whole.length);
      }
    }
  };
}
