// linkedom is the DOM. Its own parser neither mends HTML as a browser does nor notices broken XML, so others read first.
import { DOMParser as LinkedParser, Node } from "linkedom";
import { parse, serialize } from "parse5";
import { SaxesParser } from "saxes";
import { provide, takingText } from "../provide.ts";
import { attributeOf, type Element, elementPrototype } from "./element.ts";
import { addNamespaceMembers, splitNames } from "./namespaces.ts";
import { addShownMembers } from "./shown.ts";
import { addTableMembers } from "./tables.ts";

const XML_TYPES = ["text/xml", "application/xml", "application/xhtml+xml", "image/svg+xml"];

function toDocument(text: string, type: "text/html" | "text/xml"): Pick<Element, "querySelectorAll"> {
  const document = new LinkedParser().parseFromString(text, type);
  // linkedom begins a new text node at each entity.
  document.normalize();
  return document;
}

function parseHtml(html: string): object {
  return toDocument(serialize(parse(html, { scriptingEnabled: false })), "text/html");
}

/** For a fault a browser gives a document that describes it, in which a script would find nothing and go on. */
function parseXml(xml: string): object {
  try {
    new SaxesParser().write(xml).close();
  } catch (error) {
    throw new SyntaxError(`The XML is not well-formed, at ${(error as Error).message}`);
  }
  const document = toDocument(xml.replace(/\r\n?/g, "\n"), "text/xml");
  splitNames(document);
  return document;
}

addTableMembers();
addShownMembers();
addNamespaceMembers();
// linkedom gives the value of an attribute in XML with its entities.
Reflect.set(elementPrototype, "getAttribute", function (this: Element, name: string) {
  return attributeOf(this, name);
});

provide({
  Node,
  DOMParser: class DOMParser {
    parseFromString = takingText((text, type: string) => {
      if (type === "text/html") return parseHtml(text.trimStart());
      if (XML_TYPES.includes(type)) return parseXml(text.trim());
      throw new TypeError('parseFromString takes a text, and "text/html" or "text/xml".');
    });
  },
  XMLSerializer: class XMLSerializer {
    serializeToString = String;
  },
});
