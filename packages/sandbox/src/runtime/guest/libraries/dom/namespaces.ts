// linkedom takes `dc:creator` for a local name. A script that looks for `creator`, as in a browser, would find nothing.
import { Document } from "linkedom";
import { attributeOf, defineGetters, type Element, elementPrototype } from "./element.ts";

type Method = (this: Element, ...args: string[]) => unknown;

/** linkedom writes and copies an element under its `localName`, which must then have its prefix. */
let wantsPrefixes = false;

export function addNamespaceMembers(): void {
  for (const name of ["toString", "cloneNode"]) {
    const own: Method = Reflect.get(elementPrototype, name);
    const withPrefixes: Method = function (...args) {
      const before = wantsPrefixes;
      wantsPrefixes = true;
      try {
        return own.apply(this, args);
      } finally {
        wantsPrefixes = before;
      }
    };
    Reflect.set(elementPrototype, name, withPrefixes);
  }
  const byTagName: Method = function (name) {
    const isNamed = ({ tagName, localName }: Element): boolean =>
      // Only the elements of HTML have the two in different cases.
      tagName === name || (tagName === name.toUpperCase() && localName === name.toLowerCase());
    return this.querySelectorAll("*").filter((element) => name === "*" || isNamed(element));
  };
  const byLocalName: Method = function (uri, name) {
    return this.querySelectorAll("*").filter(
      (element) =>
        (name === "*" || element.localName === name) && (uri === "*" || namespaceOf(element) === (uri || null)),
    );
  };
  const attributeByLocalName: Method = function (uri, name) {
    const found = this.getAttributeNames().find((each) => {
      const [prefix, localName] = each.split(":");
      return localName ? localName === name && uriOf(`xmlns:${prefix}`, this) === uri : each === name && !uri;
    });
    return found === undefined ? null : attributeOf(this, found);
  };
  Reflect.set(elementPrototype, "getAttributeNS", attributeByLocalName);
  for (const owner of [elementPrototype, Document.prototype]) {
    Object.assign(owner, { getElementsByTagName: byTagName, getElementsByTagNameNS: byLocalName });
  }
}

export function splitNames(document: Pick<Element, "querySelectorAll">): void {
  for (const element of document.querySelectorAll("*")) {
    const { tagName } = element;
    const [prefix, localName] = tagName.split(":");
    defineGetters(element, { namespaceURI: namespaceOf });
    if (!localName) continue;
    defineGetters(element, {
      prefix: () => prefix,
      localName: () => (wantsPrefixes ? tagName : localName),
      tagName: () => tagName,
      nodeName: () => tagName,
    });
  }
}

function namespaceOf(element: Element): string | null {
  const [prefix, localName] = element.tagName.split(":");
  return uriOf(localName ? `xmlns:${prefix}` : "xmlns", element);
}

function uriOf(declaration: string, element: Element): string | null {
  if (declaration === "xmlns:xml") return "http://www.w3.org/XML/1998/namespace";
  for (let scope: Element | null = element; scope; scope = scope.parentElement) {
    const uri = attributeOf(scope, declaration);
    if (uri !== null) return uri || null;
  }
  return null;
}
