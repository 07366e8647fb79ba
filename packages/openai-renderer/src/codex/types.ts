import type { ASTNode, JSONValue } from "@toolshape/schema-ast";
import { Allowance } from "../shared/allowance.ts";
import { INTEGER_AS_NUMBER, type Loss, type Losses } from "../shared/losses.ts";
import { noteUnshown } from "../shared/unshown.ts";
import * as lost from "./losses.ts";
import { compareBytes, trimmedLines } from "./rust-strings.ts";
import type { Shape } from "./shape.ts";
import { MAX_TEXT_BYTES, MAX_WORK_BYTES, Work } from "./work.ts";

const MAX_REFERENCES = 32;
const MAX_REPEATS = 2;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

type Resolve = (referrer: Shape) => Shape | undefined;

export function renderShape(root: Shape, losses: Losses, resolve: Resolve): string {
  const attempt = losses.attempt();
  const printer = new TypePrinter(attempt, resolve);
  const text = printer.print(root);
  const { isExhausted, surplus } = printer.work;
  if (isExhausted) losses.note(lost.tooLarge(MAX_WORK_BYTES, "the texts of its parts add up to"));
  else if (text.length + surplus > MAX_TEXT_BYTES) losses.note(lost.tooLarge(MAX_TEXT_BYTES, "its text is"));
  else {
    losses.keep(attempt);
    return text;
  }
  return "unknown";
}

class TypePrinter {
  readonly work = new Work();
  private readonly allowance = new Allowance();
  private readonly losses: Losses;
  private readonly resolve: Resolve;
  /** The targets of the references that are being inlined. */
  private readonly inlining: ASTNode[] = [];
  private inlined = 0;
  private nestedIds = 0;

  constructor(losses: Losses, resolve: Resolve) {
    this.losses = losses;
    this.resolve = resolve;
  }

  print(shape: Shape, isProperty = false): string {
    if (this.work.isExhausted) return "unknown";
    const { surplus } = this.work;
    const shown: string[] = [];
    this.allowance.enter(shape.node);
    if (shape.hasNestedId) this.nestedIds++;
    const text = shape.reference !== undefined ? this.reference(shape, shown) : this.type(shape, shown);
    if (shape.hasNestedId) this.nestedIds--;
    this.allowance.leave();
    this.noteLosses(shape, shown, isProperty);
    return this.work.spend(text, surplus);
  }

  private noteLosses(shape: Shape, shown: string[], isProperty: boolean): void {
    const { node, loss, isEmptied } = shape;
    if (loss) this.losses.at(node, loss);
    if (shape.isStandIn) return;
    if (!(isEmptied && loss)) noteUnshown(node, shown, this.losses);
    if (!node.description || (isProperty && shape.description)) return;
    if (!isProperty) this.losses.at(node, lost.HIDDEN_DESCRIPTION);
    else this.losses.at(node, shape.isUntyped ? lost.UNTYPED_DESCRIPTION : lost.COMPACTED_DESCRIPTION);
  }

  private reference(shape: Shape, shown: string[]): string {
    shown.push("$ref");
    const target = this.inline(shape);
    const siblings = this.type(shape, shown);
    if (target === "unknown" || siblings === "unknown") return target === "unknown" ? siblings : target;
    return `(${target}) & (${siblings})`;
  }

  private inline(referrer: Shape): string {
    const giveUp = (loss: Loss): string => {
      this.losses.at(referrer.node, loss);
      return "unknown";
    };
    if (this.inlined === MAX_REFERENCES) return giveUp(lost.tooManyReferences(MAX_REFERENCES));
    const target = this.nestedIds === 0 ? this.resolve(referrer) : undefined;
    if (!target) return giveUp(lost.UNRESOLVED_REFERENCE);
    const repeats = this.inlining.filter((node) => node === target.node).length;
    if (repeats === MAX_REPEATS) return giveUp(lost.RECURSIVE_REFERENCE);
    this.inlined++;
    this.inlining.push(target.node);
    const text = this.print(target);
    this.inlining.pop();
    return text;
  }

  /** Adds the keywords that it reads to `shown`. */
  private type(shape: Shape, shown: string[]): string {
    const { node, values, anyOf, oneOf, allOf, types } = shape;
    if (node.form === "false" && !shape.isStandIn) return "never";
    if (values?.length) {
      shown.push("const", "enum");
      return shape.isConstant ? this.literal(values[0] as JSONValue) : this.enumeration(values);
    }
    const members = anyOf?.length ? anyOf : oneOf;
    if (members?.length) {
      shown.push(members === anyOf ? "anyOf" : "oneOf");
      return members.map((member) => this.print(member)).join(" | ");
    }
    if (allOf?.length) {
      shown.push("allOf");
      const texts = allOf.map((member) => this.print(member));
      return texts.map((text) => (text.includes(" | ") ? `(${text})` : text)).join(" & ");
    }
    if (types.length > 0) return types.map((name) => this.named(name, shape, shown)).join(" | ");
    if ((shape.properties ?? shape.required ?? shape.additionalProperties) !== undefined)
      return this.object(shape, shown);
    return shape.items ? this.array(shape, shown) : "unknown";
  }

  private literal(value: JSONValue): string {
    return this.work.quote(JSON.stringify(value));
  }

  private enumeration(values: JSONValue[]): string {
    const { work } = this;
    const literals = values.map((value) => {
      const { surplus } = work;
      return work.spend(this.literal(value), surplus);
    });
    return literals.join(" | ");
  }

  private named(name: string, shape: Shape, shown: string[]): string {
    switch (name) {
      case "object":
        return this.object(shape, shown);
      case "array":
        return this.array(shape, shown);
      case "integer":
        this.losses.at(shape.node, INTEGER_AS_NUMBER);
        return "number";
      case "string":
      case "number":
      case "boolean":
      case "null":
        return name;
      default:
        this.losses.at(shape.node, lost.UNKNOWN_TYPE);
        return "unknown";
    }
  }

  private array({ node, items, prefixItems }: Shape, shown: string[]): string {
    shown.push("items", "prefixItems");
    if (!items)
      return prefixItems?.length ? `[${prefixItems.map((item) => this.print(item)).join(", ")}]` : "unknown[]";
    if (node.items && node.prefixItems?.length) this.losses.at(node, lost.CLOSED_TUPLE);
    return `Array<${this.print(items)}>`;
  }

  private object(shape: Shape, shown: string[]): string {
    shown.push("properties", "additionalProperties");
    const { work } = this;
    if (work.isExhausted) return "unknown";
    const properties = [...(shape.properties ?? [])].sort(([a], [b]) => compareBytes(a, b));
    const isMultiline = properties.some(([, property]) => property.description);
    const indent = isMultiline ? "  " : "";
    const lines: string[] = [];
    let { surplus } = work;
    const addLine = (line: string): void => {
      lines.push(work.spend(line, surplus));
      surplus = work.surplus;
    };

    if (isMultiline) addLine("{");
    for (const [name, property] of properties) {
      for (const line of trimmedLines(property.description ?? "")) addLine(`  // ${work.quote(line)}`);
      const key = IDENTIFIER.test(name) ? name : this.literal(name);
      addLine(`${indent}${key}${shape.required?.has(name) ? "" : "?"}: ${this.print(property, true)};`);
    }
    const rest = shape.additionalProperties ?? properties.length === 0;
    if (rest) addLine(`${indent}[key: string]: ${rest === true ? "unknown" : this.print(rest)};`);
    if (!isMultiline) return lines.length === 0 ? "{}" : `{ ${lines.join(" ")} }`;
    addLine("}");
    return lines.join("\n");
  }
}
