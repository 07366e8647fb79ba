// Imports become calls of `require`. What a script can be seen to want in vain is refused before it makes any call.
import type { ImportDeclaration, Node } from "@babel/types";
import { unavailable } from "../../wire/availability.ts";
import { findModule } from "../../wire/modules.ts";
import { type Edits, endOf, startOf } from "./edits.ts";
import { ScriptError } from "./script-error.ts";

/** A module, or another object whose members are known. */
interface Holder {
  name: string;
  members: string[];
}

const WEB_CRYPTO: Holder = { name: "The global crypto", members: ["randomUUID", "getRandomValues", "subtle"] };
const SUBTLE: Holder = { name: "crypto.subtle", members: ["digest"] };

export function rewriteImports(nodes: Node[], edits: Edits): void {
  for (const node of nodes) {
    const overwrite = (text: string): void => edits.overwrite(startOf(node), endOf(node), text);
    if (node.type === "ImportDeclaration") overwrite(node.importKind === "type" ? ";" : asRequire(node));
    else if (node.type === "Import") overwrite("(async name => require(name))");
    else if (node.type === "TSImportEqualsDeclaration" && node.importKind !== "type") {
      overwrite(`const ${node.id.name} = ${edits.textOf(node.moduleReference).replace(/\s/g, "")};`);
    }
  }
}

function asRequire(declaration: ImportDeclaration): string {
  const module = `require(${JSON.stringify(declaration.source.value)})`;
  const bindings = bindingsOf(declaration).map(({ local, member }) =>
    member === undefined ? `${local} = ${module}` : `${local} = ${module}[${JSON.stringify(member)}]`,
  );
  return bindings.length > 0 ? `const ${bindings.join(", ")};` : ";";
}

/** A name that stands for a module, or for one of its members. */
interface Binding {
  local: string;
  member?: string;
  node: Node;
}

function bindingsOf(node: Node): Binding[] {
  const binding = (local: string, member: string | undefined, node: Node): Binding[] => [
    { local, member: member === "default" ? undefined : member, node },
  ];
  if (node.type === "ImportDeclaration") {
    return node.specifiers.flatMap((each) => {
      if (each.type !== "ImportSpecifier") return binding(each.local.name, undefined, each.local);
      return each.importKind === "type" ? [] : binding(each.local.name, nameOf(each.imported), each);
    });
  }
  if (node.type !== "VariableDeclarator") return [];
  if (node.id.type === "Identifier") return binding(node.id.name, undefined, node.id);
  if (node.id.type !== "ObjectPattern") return [];
  return node.id.properties.flatMap((each) =>
    each.type === "ObjectProperty" && !each.computed && each.value.type === "Identifier"
      ? binding(each.value.name, nameOf(each.key), each)
      : [],
  );
}

/** @throws ScriptError for an unknown module or member, unless the script allows for its absence. */
export function checkImports(nodes: Node[]): void {
  const mayImport = (node: Node): boolean =>
    specifierOf(node) !== undefined || (node.type === "Identifier" && node.name === "crypto");
  if (!nodes.some(mayImport)) return;
  const usage = new Usage(nodes);
  const holders = new Map<string, Holder>(usage.timesBound("crypto") === 0 ? [["crypto", WEB_CRYPTO]] : []);
  const refuse = (node: Node, lack: string): void => {
    if (!usage.isTried(node)) throw new ScriptError("import_not_supported", lack, node.loc?.start);
  };
  const checkMember = (node: Node, { name, members }: Holder, member: string): void => {
    if (members.includes(member) || usage.isTested(member)) return;
    const elsewhere = findModule("crypto")?.members.includes(member) ? ` Import it from "node:crypto".` : "";
    refuse(node, `${name} has no ${member} here. It has: ${members.join(", ")}.${elsewhere}`);
  };
  const holderOf = (node: Node): Holder | undefined => {
    if (node.type === "Identifier") return holders.get(node.name);
    if (node.type === "AwaitExpression") return findModule(specifierOf(node.argument) ?? "");
    if (node.type === "CallExpression" && node.callee.type === "Import") return undefined;
    if (node.type !== "MemberExpression") return findModule(specifierOf(node) ?? "");
    const isSubtle = !node.computed && nameOf(node.property) === "subtle";
    return isSubtle && holderOf(node.object)?.members.includes("subtle") ? SUBTLE : undefined;
  };

  for (const node of nodes) {
    const specifier = usage.timesBound("require") === 0 ? specifierOf(node) : undefined;
    if (specifier !== undefined && !findModule(specifier))
      refuse(node, unavailable(`There is no module "${specifier}"`));
    const source = node.type === "VariableDeclarator" ? node.init : node.type === "ImportDeclaration" && node;
    const holder = source && holderOf(source);
    if (!holder) continue;
    for (const { local, member, node: place } of bindingsOf(node)) {
      if (usage.timesBound(local) !== 1) continue;
      if (member === undefined) holders.set(local, holder);
      // An import that is never called may be that of a type.
      else if (usage.called.has(local)) checkMember(place, holder, member);
    }
  }
  for (const callee of usage.callees) {
    if (callee.type !== "MemberExpression" || callee.computed) continue;
    const [holder, member] = [holderOf(callee.object), nameOf(callee.property) as string];
    if (holder && !(member in Object.prototype)) checkMember(callee.property, holder, member);
  }
}

/** What a script does with each name. Scopes are ignored, which can only make the check more lenient. */
class Usage {
  readonly callees = new Set<Node>();
  readonly called = new Set<string | undefined>();
  private readonly bound = new Map<string, number>();
  private readonly tested = new Set<string | undefined>();
  private readonly tried: Node[] = [];

  /** @param nodes have each node before its children. */
  constructor(nodes: Node[]) {
    for (const node of nodes) {
      if (node.type === "CallExpression" || node.type === "NewExpression") {
        this.callees.add(node.callee);
        this.called.add(nameOf(node.callee));
      } else if (node.type === "MemberExpression" || node.type === "OptionalMemberExpression") {
        if (!this.callees.has(node)) this.tested.add(nameOf(node.property));
      } else if (node.type === "TryStatement" && node.handler) this.tried.push(node.block);
      for (const target of targetsOf(node)) {
        if (target?.type === "Identifier") this.bound.set(target.name, this.timesBound(target.name) + 1);
      }
    }
  }

  timesBound(name: string): number {
    return this.bound.get(name) ?? 0;
  }

  /** Whether a member is also looked at without being called. */
  isTested(member: string): boolean {
    return this.tested.has(member);
  }

  isTried(node: Node): boolean {
    return this.tried.some((block) => startOf(block) <= startOf(node) && startOf(node) < endOf(block));
  }
}

/** The places where a node gives names their values. */
function targetsOf(node: Node): (Node | null | undefined)[] {
  if ("params" in node) return [...node.params, "id" in node ? node.id : undefined];
  if ("local" in node) return [node.local];
  if (node.type === "VariableDeclarator" || node.type === "TSImportEqualsDeclaration") return [node.id];
  if (node.type === "AssignmentExpression" || node.type === "AssignmentPattern") return [node.left];
  if (node.type === "ObjectPattern")
    return node.properties.map((each) => ("value" in each ? each.value : each.argument));
  return node.type === "ArrayPattern" ? node.elements : [];
}

/** The module that a node imports or requires, if it is spelled out. */
function specifierOf(node: Node): string | undefined {
  if (node.type === "ImportDeclaration") return node.importKind === "type" ? undefined : node.source.value;
  if (node.type !== "CallExpression" || (node.callee.type !== "Import" && nameOf(node.callee) !== "require"))
    return undefined;
  const [first] = node.arguments;
  return first?.type === "StringLiteral" ? first.value : undefined;
}

function nameOf(node: Node): string | undefined {
  if (node.type === "Identifier") return node.name;
  return node.type === "StringLiteral" ? node.value : undefined;
}
