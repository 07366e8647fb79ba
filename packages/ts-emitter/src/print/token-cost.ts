import { NEVER, type Type } from "../model/type.ts";

const CHARACTERS_PER_TOKEN = 5;

/** Roughly the tokens that a type takes to print, without its children. */
export function ownCost({ shape, children }: Type): number {
  let characters = 0;
  switch (shape.form) {
    case "atom":
      return 1 + shape.text.length / CHARACTERS_PER_TOKEN;
    case "object":
      for (const { name } of shape.properties) characters += name.length;
      return (shape.others === NEVER ? 2 : 9) + 4 * shape.properties.length + characters / CHARACTERS_PER_TOKEN;
    case "documented":
      for (const paragraph of shape.doc.paragraphs) characters += paragraph.length;
      // Numbers and patterns split into short tokens.
      for (const tag of shape.doc.tags) characters += 2 * tag.length;
      return 4 + characters / CHARACTERS_PER_TOKEN;
    case "definition":
      return 0;
    default:
      return children.length;
  }
}
