import fc from "fast-check";
import { expect, test } from "vitest";
import { createFrameReader, encodeFrame } from "../../src/runtime/wire/frames.ts";

test("frames arrive whole, however a stream is cut into chunks", () => {
  const frames = fc.array(fc.tuple(fc.nat(255), fc.string({ unit: "grapheme" })));
  const property = fc.property(frames, fc.integer({ min: 1, max: 40 }), (sent, size) => {
    const bytes = Buffer.concat(sent.map(([kind, text]) => encodeFrame(kind, text)));
    const received = [];
    const read = createFrameReader((kind, text) => received.push([kind, text]));
    const reused = Buffer.alloc(size);
    for (let start = 0; start < bytes.length; start += size) read(reused.subarray(0, bytes.copy(reused, 0, start)));
    expect(received).toEqual(sent);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
