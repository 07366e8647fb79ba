import type { ASTNode } from "@toolshape/schema-ast";
import type { Losses } from "../shared/losses.ts";
import * as lost from "./losses.ts";
import type { Shape } from "./shape.ts";

const MAX_REFERENCES = 32;
const MAX_REPEATS = 2;

export type Resolve = (referrer: Shape) => Shape | undefined;

/** Decides which of one schema's references are inlined. */
export class References {
  /** How many schemas around the current one have an `$id` of their own. */
  nestedIds = 0;
  private inlined = 0;
  private readonly inlining: ASTNode[] = [];
  private readonly resolve: Resolve;
  private readonly losses: Losses;

  constructor(resolve: Resolve, losses: Losses) {
    this.resolve = resolve;
    this.losses = losses;
  }

  /** The printed target, or nothing where Codex does not follow the reference. */
  inline(referrer: Shape, print: (target: Shape) => string): string | undefined {
    const { node } = referrer;
    if (this.inlined === MAX_REFERENCES) return void this.losses.at(node, lost.tooManyReferences(MAX_REFERENCES));
    const target = this.nestedIds === 0 ? this.resolve(referrer) : undefined;
    if (!target) return void this.losses.at(node, lost.UNRESOLVED_REFERENCE);
    const repeats = this.inlining.filter((other) => other === target.node).length;
    if (repeats === MAX_REPEATS) return void this.losses.at(node, lost.RECURSIVE_REFERENCE);
    this.inlined++;
    this.inlining.push(target.node);
    const text = print(target);
    this.inlining.pop();
    return text;
  }
}
