// The policy of a gateway, while its file and its servers' tools change.
import type { Rule } from "@toolshape/policy";
import { liftedByReads, problemsOfPolicy } from "@toolshape/policy/internal";
import { messageOf } from "@toolshape/schema-ast/internal";
import { followFiles } from "@toolshape/sources/internal";
import { knownTools } from "./guards.ts";
import { type Policy, readPolicy } from "./policy-file.ts";
import type { OpenSource } from "./source/source.ts";
import { printWarning } from "./terminal/messages.ts";

interface Following {
  /** Users sign in, so that some can be approvers. */
  isForTeam: boolean;
  onChange(): void;
}

/**
 * Gives the policy that is in force. Each saved change holds at once. One with a slip is reported, and the earlier
 * rules stand.
 */
export async function followPolicy(path: string, source: OpenSource, following: Following): Promise<() => Policy> {
  if (path === "-") throw new Error("--policy takes a file here, which is followed.");
  const read = (): Promise<Policy> => readPolicy(path, knownTools(source));
  let saved: Policy;
  let inForce: Policy;
  function adopt(policy: Policy): void {
    saved = following.isForTeam ? policy : withoutApprovers(policy);
    inForce = saved;
    liftedByReads(saved.rules, [...source.tools, ...(source.upstream?.usersTools ?? [])]).forEach(printWarning);
  }
  const first = await read();
  adopt(first);
  followFiles([path], first, {
    read,
    onProblem: (problem) => printWarning(`${problem}\nThe rules stay as they were.`),
    onChange(changed) {
      adopt(changed);
      following.onChange();
    },
  });

  // Only now can the names of a server that has come late be checked, or of one that a user has connected.
  source.onChange?.(() => {
    const unguarded = problemsOfPolicy(saved, knownTools(source)).flatMap((problem) => problem.unguarded ?? []);
    const denial: Rule = { name: "the policy has a misspelt name", tools: unguarded, action: "deny" };
    inForce = unguarded.length > 0 ? { ...saved, rules: [...saved.rules, denial] } : saved;
    const outcome = unguarded.length > 0 ? `\nUntil it is mended, nobody can call ${unguarded.join(", ")}.` : "";
    read().catch((error) => printWarning(messageOf(error) + outcome));
  });
  return () => inForce;
}

/** One file may serve a team's gateway and a laptop's. There, a call would wait for its approvers in vain. */
function withoutApprovers(policy: Policy): Policy {
  if (!policy.rules.some(({ approvers }) => approvers)) return policy;
  printWarning(
    "A rule has approvers, and without --issuer nobody can be one. It denies the calls that it would put to them.",
  );
  const rules = policy.rules.map(({ approvers, ...rule }): Rule => {
    return approvers ? { ...rule, action: rule.action === "ask" ? "deny" : "deny-writes" } : rule;
  });
  return { ...policy, rules };
}
