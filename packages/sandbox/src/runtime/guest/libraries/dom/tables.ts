// The members of tables, rows and cells, which linkedom lacks.
import { attributeOf, defineGetters, type Element, elementPrototype } from "./element.ts";

const childrenOf = ({ children }: Element, ...names: string[]): Element[] =>
  [...children].filter(({ localName }) => names.includes(localName));

const spanOf = (cell: Element, name: string): number => Number.parseInt(attributeOf(cell, name) ?? "", 10) || 1;

function rowsOf(element: Element): Element[] {
  const sections = ["thead", "tbody", "tfoot"].flatMap((name) => childrenOf(element, name));
  return [element, ...sections].flatMap((section) => childrenOf(section, "tr"));
}

export function addTableMembers(): void {
  defineGetters(elementPrototype, {
    caption: (table) => childrenOf(table, "caption")[0] ?? null,
    tHead: (table) => childrenOf(table, "thead")[0] ?? null,
    tFoot: (table) => childrenOf(table, "tfoot")[0] ?? null,
    tBodies: (table) => childrenOf(table, "tbody"),
    rows: rowsOf,
    rowIndex: (row) => rowsOf(row.closest("table") ?? row).indexOf(row),
    cellIndex: (cell) => childrenOf(cell.parentElement ?? cell, "td", "th").indexOf(cell),
    cells: (row) => childrenOf(row, "td", "th"),
    colSpan: (cell) => spanOf(cell, "colspan"),
    rowSpan: (cell) => spanOf(cell, "rowspan"),
  });
}
