import { isSchema } from "./json.ts";
import type { KeywordContext, ReferenceKeyword } from "./keywords.ts";
import type { ASTNode, Reference } from "./node.ts";
import { percentDecoded } from "./percent-decoded.ts";
import { appendPointer, splitPointer } from "./pointer.ts";
import { ResourceIndex, splitFragment } from "./resources.ts";
import { subschemasAt } from "./traverse.ts";

export interface PendingReference {
  reference: Reference;
  keyword: ReferenceKeyword;
  owner: ASTNode;
}

interface ParsedDocument extends KeywordContext {
  /** Grows when a reference leads to a schema that was not parsed yet. */
  readonly pending: PendingReference[];
  readonly hasIdentifiers: boolean;
  /** By path, the schemas that were parsed inside unknown keywords, until one around them is parsed as well. */
  readonly embedded: Map<string, { node: ASTNode; holder: ASTNode }>;
}

/** Gives each reference its target, where the document holds one. */
export function resolveReferences(root: ASTNode, document: ParsedDocument): void {
  const resolver = new Resolver(root, document);
  for (const pending of document.pending) resolver.resolve(pending);
  for (const { node, holder } of document.embedded.values()) {
    holder.embedded ??= [];
    holder.embedded.push(node);
  }
}

class Resolver {
  private readonly document: ParsedDocument;
  private readonly index: ResourceIndex;

  constructor(root: ASTNode, document: ParsedDocument) {
    this.document = document;
    this.index = new ResourceIndex(root);
    if (document.hasIdentifiers) this.index.add(root);
  }

  resolve({ reference, keyword, owner }: PendingReference): void {
    const [address, encodedFragment] = splitFragment(reference.written);
    const resource = this.index.find(address, owner);
    if (!resource) return;
    const fragment = percentDecoded(encodedFragment);
    const isPointer = fragment === "" || fragment.startsWith("/");
    const target = isPointer ? this.follow(resource.root, splitPointer(fragment)) : resource.anchors.get(fragment);
    if (!target) return;
    reference.target = target;
    reference.base = isPointer ? resource.root : target;
    target.isReferenced = true;
    if (keyword === "$ref") return;

    const namesakes = this.index.withDynamicAnchor(fragment);
    if (namesakes.length < 2 || !namesakes.includes(target)) return;
    this.document.budget.count(owner.path, namesakes.length);
    reference.alternatives = namesakes.filter((node) => node !== target);
    for (const alternative of reference.alternatives) alternative.isReferenced = true;
  }

  private follow(start: ASTNode, keys: string[]): ASTNode | undefined {
    let node = start;
    for (let position = 0; position < keys.length; position++) {
      const held = subschemasAt(node, keys[position] as string);
      if (held === undefined) return this.followUnparsed(node, keys.slice(position));
      const key = keys[position + 1];
      const isCollection = Array.isArray(held) || held instanceof Map;
      if (isCollection && key === undefined) return undefined;
      const next = isCollection ? memberOf(held, keys[++position] as string) : held;
      if (next === undefined || Array.isArray(next)) return undefined;
      node = next;
    }
    return node;
  }

  /** Parses a schema that stands under a keyword which holds none by itself. */
  private followUnparsed(holder: ASTNode, keys: string[]): ASTNode | undefined {
    let value = holder.source;
    let path = holder.path;
    for (const [position, key] of keys.entries()) {
      if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
      value = (value as Record<string, unknown>)[key];
      path = appendPointer(path, key);
      const parsed = this.document.embedded.get(path)?.node;
      if (parsed) return this.follow(parsed, keys.slice(position + 1));
    }
    if (!isSchema(value)) return undefined;
    const node = this.document.subschema(value, path, holder);
    this.document.embedded.set(path, { node, holder });
    if (this.document.hasIdentifiers) this.index.add(node, this.index.resourceOf(holder));
    return node;
  }
}

function memberOf<Member>(collection: Member[] | Map<string, Member>, key: string): Member | undefined {
  if (collection instanceof Map) return collection.get(key);
  return /^(0|[1-9]\d*)$/.test(key) ? collection[Number(key)] : undefined;
}
