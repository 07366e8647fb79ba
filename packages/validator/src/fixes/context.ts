import type { ASTNode, Diagnostic } from "@toolshape/schema-ast";
import { referencesOf } from "@toolshape/schema-ast/internal";
import type { SchemaDocument } from "../schema-document.ts";
import type { Target } from "../targets.ts";

/** Findings that no rewrite can mend without changing what is accepted. They mark nearly every schema. */
const BEYOND_FIXING = ["optional_property", "open_object", "empty_object", "invalid_property_name"];

/** A schema that is to be fixed, with what a fix must know to keep its meaning. */
export class FixContext {
  readonly document: SchemaDocument;
  /** Those that are not minor, with paths that start at the schema. */
  readonly findings: Diagnostic[];
  readonly targets: Target[];
  /** The schemas at which, or at one of whose keywords, something was found. Parents first. */
  readonly flagged: ASTNode[];
  /** With identifiers, anchors or dynamic references, what a part means depends on where it stands. */
  readonly hasIdentifiers: boolean;
  /** With `unevaluated…`, even a keyword that accepts everything matters. */
  readonly tracksEvaluation: boolean;
  /** The schemas for unlisted properties and items, where every target expects `true` or `false`. */
  readonly restSchemas: Set<ASTNode | undefined>;
  private readonly referenced = new Set<string>();

  constructor(document: SchemaDocument, findings: Diagnostic[], targets: Target[]) {
    const { nodes, root } = document;
    this.document = document;
    this.findings = findings;
    this.targets = targets;
    const mendable = findings.filter(({ code }) => !BEYOND_FIXING.includes(code));
    const places = new Set(mendable.flatMap(({ path }) => [path, parentOf(path)]));
    this.flagged = nodes.filter(({ path }) => places.has(path));
    this.hasIdentifiers = nodes.some(
      (node) => node.$dynamicRef ?? node.$recursiveRef ?? (node !== root && node.identity),
    );
    this.tracksEvaluation = nodes.some((node) => node.unevaluatedItems ?? node.unevaluatedProperties);
    this.restSchemas = new Set(
      nodes.flatMap((node) => [
        node.additionalProperties,
        node.additionalItems,
        node.unevaluatedProperties,
        node.unevaluatedItems,
      ]),
    );
    for (const { target } of nodes.flatMap(referencesOf)) {
      for (let path = target?.path; path; path = parentOf(path)) this.referenced.add(path);
    }
  }

  /** Whether a reference leads to this place or into it, so that it must stay where it is. */
  isReferenced(path: string): boolean {
    return this.referenced.has(path);
  }
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}
