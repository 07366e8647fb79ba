type State = [number, number, number, number, number];

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** SHA-1 (FIPS 180-4) in hex, to spell names as Codex does. Web Crypto has it only behind a promise. */
export function sha1(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  let state: State = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];
  for (let offset = 0; offset < padded.length; offset += 64) {
    const words: number[] = [];
    const earlier = (distance: number): number => words.at(-distance) as number;
    let [a, b, c, d, e] = state;
    for (let round = 0; round < 80; round++) {
      const word =
        round < 16 ? view.getInt32(offset + round * 4) : rotate(earlier(3) ^ earlier(8) ^ earlier(14) ^ earlier(16), 1);
      words.push(word);
      [a, b, c, d, e] = [(rotate(a, 5) + mix(round, b, c, d) + e + word) | 0, a, rotate(b, 30), c, d];
    }
    state = [a, b, c, d, e].map((word, index) => (word + (state[index] as number)) >>> 0) as State;
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}

function mix(round: number, b: number, c: number, d: number): number {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}
