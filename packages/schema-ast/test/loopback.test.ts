import { expect, test } from "vitest";
import { isLoopback } from "../src/internal.ts";

test.each(["localhost", "LOCALHOST", "127.0.0.1", "127.8.9.10", "::1", "[::1]", "0:0:0:0:0:0:0:1", "::ffff:127.0.0.1"])(
  "%s is loopback",
  (host) => expect(isLoopback(host)).toBe(true),
);

test.each(["", "0.0.0.0", "::", "128.0.0.1", "127.0.0.256", "127.0.0.1.example", "localhost.example", "a@localhost"])(
  "%j is not",
  (host) => expect(isLoopback(host)).toBe(false),
);
