// ChatGPT checks an input against the meta-schema of 2020-12, and shows no tool that fails.
// It is milder with outputs: it accepts a broken pattern there, and no capture has any other fault in one.
import { type ASTNode, type Violation, violationsOf } from "@toolshape/schema-ast";
import { droppedTool, type Losses } from "../shared/losses.ts";
import * as lost from "./losses.ts";
import * as unverified from "./unverified.ts";

export function acceptsInput(root: ASTNode, losses: Losses): boolean {
  if (root.typeIsList || root.types?.[0] !== "object") {
    losses.note(lost.ROOT_NOT_OBJECT);
    return false;
  }
  for (const violation of violationsOf(root)) {
    const { kind, path } = violation;
    if (kind === "unportable_pattern") losses.note(unverified.PATTERN_DIALECT, path);
    else refuse(violation, losses);
    if (kind === "older_form") losses.note(unverified.OLDER_INPUT, path);
  }
  return !losses.dropsTool;
}

export function acceptsOutput(root: ASTNode, losses: Losses): boolean {
  for (const violation of violationsOf(root)) {
    const { kind, path } = violation;
    if (kind === "older_form") losses.note(unverified.OLDER_OUTPUT, path);
    if (kind !== "malformed") continue;
    refuse(violation, losses);
    losses.note(unverified.MALFORMED_OUTPUT, path);
  }
  return !losses.dropsTool;
}

function refuse({ path, message, hint }: Violation, losses: Losses): void {
  losses.note(droppedTool(`${message} ChatGPT refuses the tool.`, hint), path);
}
