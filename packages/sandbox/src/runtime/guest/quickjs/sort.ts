// Scripts often sort with `a > b ? 1 : -1`, which says nothing sound of ties, so that engines order those differently.
// V8 only ever asks whether the later of two items goes before the earlier one. A merge sort that does so agrees with it.
import { hide } from "../members.ts";

type Compare = (a: unknown, b: unknown) => number;

const { sort: nativeSort, toSorted: nativeToSorted } = Array.prototype;

export function installSort(): void {
  hide(Array.prototype, {
    sort(this: unknown[], compare?: Compare): unknown[] {
      return typeof compare === "function" ? sortInPlace(this, compare) : nativeSort.call(this, compare);
    },
    toSorted(this: unknown[], compare?: Compare): unknown[] {
      if (typeof compare !== "function") return nativeToSorted.call(this, compare);
      return sortInPlace(Array.from(this), compare);
    },
  });
}

/** Puts `undefined` after the items, and holes after that. */
function sortInPlace(list: unknown[], compare: Compare): unknown[] {
  const { length } = list;
  const items: unknown[] = [];
  let filled = 0;
  for (let index = 0; index < length; index++) {
    const item = list[index];
    if (item !== undefined) items.push(item);
    if (item !== undefined || index in list) filled++;
  }
  const sorted = mergeSort(items, compare);
  for (let index = 0; index < filled; index++) list[index] = sorted[index];
  for (let index = filled; index < length; index++) delete list[index];
  return list;
}

function mergeSort(items: unknown[], compare: Compare): unknown[] {
  const { length } = items;
  let [from, to] = [items, items.slice()];
  for (let width = 1; width < length; width *= 2) {
    for (let at = 0; at < length; ) {
      const middle = Math.min(at + width, length);
      const end = Math.min(middle + width, length);
      let earlier = at;
      let later = middle;
      while (earlier < middle && later < end) {
        to[at++] = compare(from[later], from[earlier]) < 0 ? from[later++] : from[earlier++];
      }
      while (earlier < middle) to[at++] = from[earlier++];
      while (later < end) to[at++] = from[later++];
    }
    [from, to] = [to, from];
  }
  return from;
}
