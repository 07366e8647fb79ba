import { unescape as unescapeUri } from "node:querystring";
import { isObject, splitPointer } from "@toolshape/schema-ast/internal";

/** An object of the document, of which nothing is presumed. */
export type Entry = Record<string, unknown>;

/** Hears of a part of the document that is passed over. */
export type Warn = (code: string, message: string) => void;

/** A Swagger 2 or OpenAPI 3 document, which is only ever read. */
export class OpenApiDocument {
  readonly root: Entry;
  /** From OpenAPI 3.1 on, its schemas are JSON Schema proper. */
  readonly hasJsonSchemas: boolean;
  private readonly targets = new Map<string, unknown>();

  /** @throws if it is neither. */
  constructor(root: unknown) {
    if (!isObject(root) || !/^[23](\.|$)/.test(String(root.openapi ?? root.swagger))) {
      throw new TypeError('Expected a parsed OpenAPI document: an object with "openapi": "3.x" or "swagger": "2.0".');
    }
    this.root = root;
    this.hasJsonSchemas = /^3\.[1-9]/.test(String(root.openapi));
  }

  /** What a reference within the document points at. Other files are never read. */
  at(reference: string): unknown {
    if (!this.targets.has(reference) && reference.startsWith("#/")) {
      this.targets.set(reference, keysOf(reference).reduce(memberOf, this.root));
    }
    return this.targets.get(reference);
  }

  /**
   * An operation, parameter, response or the like, behind any number of references. One that is absent is empty.
   * @throws if they lead nowhere, or it is no object.
   */
  follow(value: unknown): Entry {
    const seen = new Set<string>();
    let entry = value ?? {};
    while (isObject(entry) && typeof entry.$ref === "string") {
      const { $ref, ...overrides } = entry;
      const target = this.at($ref);
      if (!isObject(target) || seen.has($ref)) throw new Error(describeDangling($ref));
      seen.add($ref);
      entry = { ...target, ...overrides };
    }
    if (!isObject(entry))
      throw new Error(`It has ${Array.isArray(entry) ? "a list" : "a value"} where an object belongs.`);
    return entry;
  }

  /** A description, which some documents keep in another place and refer to. */
  prose(value: unknown): string | undefined {
    return textOf(isObject(value) ? this.at(String(value.$ref)) : value);
  }
}

function memberOf(parent: unknown, key: string): unknown {
  return typeof parent === "object" && parent && Object.hasOwn(parent, key) ? (parent as Entry)[key] : undefined;
}

/** The keys on the way to a reference's target. */
export function keysOf(reference: string): string[] {
  // Unlike decodeURIComponent, this leaves a stray "%" as it is.
  return splitPointer(unescapeUri(reference.slice(1)));
}

export function describeDangling(reference: string): string {
  return `The reference "${reference}" leads nowhere in this document.`;
}

export function entryOf(value: unknown): Entry {
  return isObject(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value.trim() || undefined : undefined;
}
