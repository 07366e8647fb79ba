// What the gateway adds to a tool that has rules.
import type { Ruling, Tool } from "@toolshape/schema-ast";
import { withFields } from "@toolshape/schema-ast/internal";

/** For a tool that is listed directly, and so has no declaration. */
export function withTerms(tool: Tool): Tool {
  const terms = tool.guard?.terms ?? [];
  return terms.length > 0
    ? withFields(tool, { description: [tool.description, ...terms].filter(Boolean).join("\n") })
    : tool;
}

/** Without a console or a shared store, a call would wait for its approvers in vain. */
export function withoutApprovers(tool: Tool): Tool {
  const { guard } = tool;
  if (!guard) return tool;
  const deny = (ruling: Ruling | undefined): Ruling | undefined =>
    ruling?.why.approvers
      ? { action: "deny", why: { ...ruling.why, reason: `${ruling.why.reason} This gateway cannot reach them.` } }
      : ruling;
  const decide: typeof guard.decide = (args, context) => {
    const ruling = guard.decide(args, context);
    return ruling instanceof Promise ? ruling.then(deny) : deny(ruling);
  };
  return withFields(tool, { guard: { ...guard, decide } });
}
