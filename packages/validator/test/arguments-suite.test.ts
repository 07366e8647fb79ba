import { hasReferenceData, readReference, realServers } from "@toolshape/testing/reference-data";
import { expect, test } from "vitest";
import { createArgumentChecker } from "../src/arguments/index.ts";

test.skipIf(!hasReferenceData)("agrees with the JSON Schema Test Suite", () => {
  const disagreements = { wronglyAccepted: [], wronglyRefused: [] };
  for (const { file, schema, tests } of JSON.parse(readReference("json-schema-suite.json"))) {
    const check = createArgumentChecker(schema);
    for (const { data, valid } of tests) {
      const result = check(data);
      const isAcceptedAsItStands = result.success && result.data === data;
      if (isAcceptedAsItStands !== valid) disagreements[valid ? "wronglyRefused" : "wronglyAccepted"].push(file);
      if (!result.success) expect(result.feedback).toContain("// ❌");
    }
  }
  expect(disagreements).toEqual({ wronglyAccepted: [], wronglyRefused: [] });
});

test.skipIf(!hasReferenceData)("compiles the input schema of every real tool", () => {
  const diagnostics = [];
  for (const tool of realServers().flatMap(({ tools }) => tools)) {
    const check = createArgumentChecker(tool.inputSchema, { onDiagnostic: (found) => diagnostics.push(found) });
    expect(check(5).success).toBe(false);
  }
  expect(diagnostics).toEqual([]);
});
