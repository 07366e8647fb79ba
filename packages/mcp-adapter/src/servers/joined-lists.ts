import type { Tool } from "@toolshape/schema-ast";
import { LRUCache } from "lru-cache";

/** So many different sets of connected accounts keep their one list of tools. */
const MAX_JOINED_LISTS = 64;

/** Joins lists of tools. The same lists give the same array, so that what is made from it can be shared. */
export class JoinedLists {
  private readonly joined = new LRUCache<string, Tool[]>({ max: MAX_JOINED_LISTS });
  private readonly numbers = new WeakMap<Tool[], number>();
  private lastNumber = 0;

  join(lists: Tool[][]): Tool[] {
    for (const list of lists) if (!this.numbers.has(list)) this.numbers.set(list, ++this.lastNumber);
    const key = lists.map((list) => this.numbers.get(list)).join();
    const tools = this.joined.get(key) ?? lists.flat();
    this.joined.set(key, tools);
    return tools;
  }
}
