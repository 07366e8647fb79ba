import type { ASTNode, Diagnostic } from "@toolshape/schema-ast";

/** A diagnostic without its place. */
export interface Loss {
  code: string;
  message: string;
  hint: string;
}

type LossKind = (message: string, hint: string) => Loss;

export function lossKind(code: string): LossKind {
  return (message, hint) => ({ code, message, hint });
}

export const droppedTool: LossKind = lossKind("dropped_tool");
export const lostType: LossKind = lossKind("lost_type");
export const changedType: LossKind = lossKind("changed_type");
export const lostDescription: LossKind = lossKind("lost_description");
export const lostConstraint: LossKind = lossKind("lost_constraint");

export const INTEGER_AS_NUMBER: Loss = lostConstraint(
  "An integer is shown as number.",
  "Say in the description that it is a whole number, if that is not plain.",
);

/** Where a renderer writes down what it does not show. */
export class Losses {
  readonly diagnostics: Diagnostic[];
  private readonly target: string;
  private readonly base: string;
  private notedByNode: Map<ASTNode, string[]> | undefined;

  constructor(target: string, base = "", diagnostics: Diagnostic[] = []) {
    this.target = target;
    this.base = base;
    this.diagnostics = diagnostics;
  }

  get dropsTool(): boolean {
    return this.diagnostics.some(({ severity }) => severity === "error");
  }

  /** The same record, for paths that start at one of the tool's fields. */
  within(field: string): Losses {
    return new Losses(this.target, field, this.diagnostics);
  }

  note({ code, message, hint }: Loss, path = ""): void {
    const severity = code === "dropped_tool" ? "error" : "warning";
    this.diagnostics.push({ severity, code, path: this.base + path, message, target: this.target, hint });
  }

  /** Notes a loss once, however often references lead to its schema. */
  at(node: ASTNode, loss: Loss): void {
    this.notedByNode ??= new Map();
    const noted = this.notedByNode.get(node);
    if (noted?.includes(loss.message)) return;
    if (noted) noted.push(loss.message);
    else this.notedByNode.set(node, [loss.message]);
    this.note(loss, node.path);
  }

  /** Notes an attempt's losses apart, for a rendering that may yet be thrown away as a whole. */
  attempt(): Losses {
    return new Losses(this.target, this.base);
  }

  keep(attempt: Losses): void {
    for (const diagnostic of attempt.diagnostics) this.diagnostics.push(diagnostic);
  }
}
