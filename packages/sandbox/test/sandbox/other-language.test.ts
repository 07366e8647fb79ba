import { createSandbox } from "@toolshape/sandbox";
import { expect, it } from "vitest";

const sandbox = createSandbox([]);

it.each([
  ["import json\nprint(json.dumps({}))", "Python"],
  ["import os", "Python"],
  ["# Don't guess\nfor row in rows:\n    print(row)", "Python"],
  ["def total(rows):\r\n\treturn 1", "Python"],
  ["result = [r for r in rows]", "Python"],
  ["print(len([1]))", "Python"],
  ["x = {'a': True}", "Python"],
  ["```python\nx = 1\n```", "Python"],
  ["ls -la", "a shell command"],
  ["cat /etc/hosts | grep local", "a shell command"],
  ["curl https://example.com", "a shell command"],
  ["```bash\nmake\n```", "a shell command"],
  ["SELECT name\nFROM users WHERE id = 1", "SQL"],
])("says that %j is %s", async (code, language) => {
  expect((await sandbox.run(code)).error.message).toContain(`This looks like ${language}, but a script must be`);
});

it.each([
  "const py = `\nimport os\nfor a in b:\n  pass`; return (py",
  "// def f(): None\nreturn missing",
  "const cat = 1; cat + missing",
  'import fs from "fs"',
  "for (const a in b) { x ? y : z }",
  "return range(3)",
])("does not say so of the JavaScript %j", async (code) => {
  expect((await sandbox.run(code)).error.message).not.toContain("looks like");
});
