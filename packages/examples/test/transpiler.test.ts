import { expect, it } from "vitest";
import { runExample } from "./run-example.ts";

it("prints a recursive type and a tool's declaration", async () => {
  const printed = await runExample("transpiler.ts");
  expect(printed).toMatch(/Comment\b.*author: string;.*state\?: "open" \| "resolved";.*replies\?: Comment\[\];/s);
  expect(printed).toMatch(/declare namespace reviews \{.*function resolve_thread\(.*Promise<.*stillOpen: number/s);
});
