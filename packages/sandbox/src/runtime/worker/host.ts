// Writes block, so that what a script has logged is out of the process before the script can bring it down.

import { createFrameReader, encodeFrame } from "../wire/frames.ts";
import { Polling } from "../wire/polling.ts";
import { ANSWER_FD, ToHost } from "../wire/protocol.ts";
import { fs, net } from "./builtins.ts";

const CHUNK_SIZE = 256 * 1024;

const polling = new Polling();

/** Calls back for each frame from the host, and ends the process when the host has gone. */
export function listenToHost(onFrame: (kind: number, text: string) => void): void {
  const read = createFrameReader(onFrame);
  const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
  const onChunk = (chunk: Buffer): void => {
    polling.arrived();
    read(chunk);
  };
  const callback = (length: number): boolean => {
    onChunk(buffer.subarray(0, length));
    return true;
  };
  // Reading into one buffer is faster, but Bun cannot make a socket of a descriptor.
  const input: NodeJS.ReadableStream = process.versions.bun
    ? process.stdin.on("data", onChunk)
    : new net.Socket({ fd: 0, writable: false, onread: { buffer, callback } });
  input.on("error", die).on("close", die).resume();
}

export function sendToHost(kind: number, text = ""): void {
  const frame = encodeFrame(kind, text);
  try {
    for (let sent = 0; sent < frame.length; ) sent += fs.writeSync(1, frame, sent);
  } catch {
    die();
  }
  if (kind === ToHost.calls) polling.expect();
}

/** Sends a frame, and blocks until the host has answered. */
export function askHost(kind: number, text: string): string {
  sendToHost(kind, text);
  let answer: string | undefined;
  const read = createFrameReader((_, content) => {
    answer = content;
  });
  const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
  while (answer === undefined) read(buffer.subarray(0, fs.readSync(ANSWER_FD, buffer) || die()));
  return answer;
}

/** Ends a worker that cannot start, with the reason as its last words. */
export function giveUp(error: Error): never {
  fs.writeSync(2, error.message);
  return die();
}

/** An orderly exit can hang in isolated-vm, and there is nothing to save. */
function die(): never {
  return process.kill(process.pid, "SIGKILL") as never;
}
