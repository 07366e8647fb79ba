import { writeSync } from "node:fs";

const STDERR = 2;
const ERASE = "\r\x1b[K";
const [WRAP_OFF, WRAP_ON] = ["\x1b[?7l", "\x1b[?7h"];
const MAX_BYTES = 200;

/** The places of the shared numbers. */
const LOCK = 0;
const IS_DRAWN = 1;
const HIDERS = 2;
const LENGTH = 3;
const TEXT_OFFSET = 4 * Int32Array.BYTES_PER_ELEMENT;

/** The terminal's last line, as the command and the thread that draws it both see it. */
export class ProgressLine {
  readonly memory: SharedArrayBuffer;
  private readonly state: Int32Array;
  private readonly text: Buffer;

  constructor(memory: SharedArrayBuffer = new SharedArrayBuffer(TEXT_OFFSET + MAX_BYTES)) {
    this.memory = memory;
    this.state = new Int32Array(memory);
    this.text = Buffer.from(memory, TEXT_OFFSET);
  }

  set(text: string): void {
    this.locked(() => {
      this.state[LENGTH] = this.text.write(text);
      if (!text) this.erase();
    });
  }

  hide(): () => void {
    this.locked(() => {
      Atomics.add(this.state, HIDERS, 1);
      this.erase();
    });
    return () => void Atomics.sub(this.state, HIDERS, 1);
  }

  draw(suffix: string): void {
    this.locked(() => {
      const { state } = this;
      if (state[LENGTH] === 0 || state[HIDERS] !== 0) return;
      writeSync(STDERR, `${WRAP_OFF}${ERASE}${this.text.toString("utf8", 0, state[LENGTH])}${suffix}${WRAP_ON}`);
      state[IS_DRAWN] = 1;
    });
  }

  private erase(): void {
    if (this.state[IS_DRAWN]) process.stderr.write(ERASE);
    this.state[IS_DRAWN] = 0;
  }

  private locked(work: () => void): void {
    while (Atomics.exchange(this.state, LOCK, 1) === 1) Atomics.wait(this.state, LOCK, 1);
    try {
      work();
    } finally {
      Atomics.store(this.state, LOCK, 0);
      Atomics.notify(this.state, LOCK);
    }
  }
}
