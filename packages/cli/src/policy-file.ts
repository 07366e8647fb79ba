import type { Claims, Rule } from "@toolshape/policy";
import { describeProblem, type Known, problemsOfPolicy } from "@toolshape/policy/internal";
import { parseData, readText } from "@toolshape/sources/internal/files";

/** What `--policy` names. */
export interface Policy {
  rules: Rule[];
  /** Who may see everyone's runs. */
  auditors?: Claims;
}

/** @throws with the line of each slip. Names are checked only against tools that are known. */
export async function readPolicy(path: string, known?: Known): Promise<Policy> {
  const file = await readText(path);
  const policy = await parseData(file);
  const { linesOf } = await import("./lines-of.ts");
  const { lineOf, repeatedKeys } = linesOf(file.text);
  const problems = [
    // JSON would let the later one win.
    ...repeatedKeys().map(({ line, key }) => `${file.name}:${line}: "${key}" is given twice.`),
    ...problemsOfPolicy(policy, known).map((slip) => `${file.name}:${lineOf(slip.path)}: ${describeProblem(slip)}`),
  ];
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return policy as Policy;
}
