/** Replaces Math.random with the generator sfc32, so that a replay draws the same values. */
export function seedRandom([a = 0, b = 0, c = 0, counter = 0]: number[]): void {
  const next = (): number => {
    const sum = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return sum >>> 0;
  };
  Math.random = () => ((next() >>> 11) * 2 ** 32 + next()) / 2 ** 53;
}
