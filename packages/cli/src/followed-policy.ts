// The policy of a gateway, while its file changes.
import type { Rule } from "@toolshape/policy";
import { followFiles } from "@toolshape/sources/internal";
import { knownTools, warnOfWeakRules } from "./guards.ts";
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
  let inForce: Policy;
  function adopt(policy: Policy): void {
    inForce = following.isForTeam ? policy : withoutApprovers(policy);
    warnOfWeakRules(inForce.rules, source);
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
