import type { ASTNode } from "@toolshape/schema-ast";

export function comment(text: string | undefined, indent: string): string {
  return text ? `${indent}/** ${text.replaceAll("*/", "*\\/")} */\n` : "";
}

export function print(node: ASTNode | undefined, indent: string): string {
  if (!node) return "any";
  const values = node.const === undefined ? node.enum : [node.const];
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ") || "never";
  const branches = (node.anyOf ?? node.oneOf)?.map((branch) => print(branch, indent));
  return (branches ?? node.types?.map((type) => printType(type, node, indent)))?.join(" | ") || "any";
}

function printType(type: string, node: ASTNode, indent: string): string {
  if (type === "integer") return "number";
  if (type === "array")
    return print(node.items, indent)
      .replace(/^.* \| .*$/s, "($&)")
      .concat("[]");
  if (type !== "object") return type;
  if (!node.properties?.size) return "{ [key: string]: any }";
  const inner = `${indent}  `;
  const lines = [...node.properties].map(([name, value]) => {
    const key = `${/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name)}${node.required?.includes(name) ? "" : "?"}`;
    return `${comment(value.description, inner)}${inner}${key}: ${print(value, inner)};\n`;
  });
  return `{\n${lines.join("")}${indent}}`;
}
