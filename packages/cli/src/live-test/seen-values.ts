// Ids, names and paths from earlier results, without which most tools only answer "not found".
import { isObject, tryParseJson } from "@toolshape/schema-ast/internal";

const KEPT_BY_NAME = 3;
const MAX_LENGTH = 300;
const MAX_VISITS = 2_000;
const SECRET = /secret|token|password|credential|authorization|apikey/;
const PATH_WORDS = ["path", "file", "filename", "directory", "dir", "folder"];
/** A line that is a path or a file's name, perhaps after a bullet or a tag such as `[FILE]`. */
const PATH_LINE = /^(?:[-*] |\[\w+\] )?(\/[\w./-]+|[\w/-]+\.[a-z]\w{0,4})$/gm;
/** `id: 17`, as in the text of a tool without structured results. */
const LABELLED_ID = /\b(\w*id)[:=] ?([\w-]+)/gi;

/** `userIds` and `user_id` are both `["user", "id"]`. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) =>
    word
      .toLowerCase()
      .replace(/ies$/, "y")
      .replace(/(?<=\w[^s])s$/, ""),
  );
}

/** One server's. */
export class SeenValues {
  private readonly ofFields = new Map<string, Set<unknown>>();
  /** What was only read out of a text may be anything that a document mentions, and is never given to a write. */
  private readonly ofTexts = new Map<string, Set<unknown>>();

  remember(toolName: string, result: unknown): void {
    const pending = [{ value: result, name: "", owners: wordsOf(toolName), into: this.ofFields }];
    for (const [visits, { value, name, owners, into }] of pending.entries()) {
      if (visits > MAX_VISITS) return;
      const words = wordsOf(name);
      if (SECRET.test(words.join(""))) continue;
      if (Array.isArray(value))
        pending.push(...value.slice(0, 10).map((item) => ({ value: item, name, owners, into })));
      else if (isObject(value)) {
        const inner = [
          ...words.slice(-1),
          ...(words.length === 0 || /^(item|result|data)$/.test(words.join()) ? owners : []),
        ];
        for (const [key, member] of Object.entries(value))
          pending.push({ value: member, name: key, owners: inner, into });
      } else if (typeof value === "string" && /^\s*[[{]/.test(value) && tryParseJson(value)) {
        pending.push({ value: tryParseJson(value), name: "", owners, into: this.ofTexts });
      } else {
        if (typeof value === "string") this.readText(value.slice(0, 10_000), owners);
        keep(into, words, owners, value);
      }
    }
  }

  /** The best fits first: for `id` of `get_user`, a user's id, and then any id. */
  find(toolName: string, name: string, isWrite: boolean): unknown[] {
    const words = wordsOf(name);
    const last = words.at(-1) ?? "";
    const keys = [
      ...wordsOf(toolName).map((noun) => noun + words.join("")),
      words.join(""),
      last,
      ...(PATH_WORDS.includes(last) ? ["path"] : [`${last}id`, `${last}name`]),
    ];
    const stores = isWrite ? [this.ofFields] : [this.ofFields, this.ofTexts];
    const found = keys.flatMap((key) => stores.flatMap((store) => [...(store.get(key) ?? [])]));
    return [...new Set(found)].slice(0, 2 * KEPT_BY_NAME);
  }

  private readText(text: string, owners: string[]): void {
    for (const [, path] of text.matchAll(PATH_LINE)) keep(this.ofTexts, ["path"], [], path);
    for (const [, label = "", id] of text.matchAll(LABELLED_ID)) keep(this.ofTexts, wordsOf(label), owners, id);
  }
}

/** Under its own name, and under that name led by each thing that it may belong to. */
function keep(store: Map<string, Set<unknown>>, words: string[], owners: string[], value: unknown): void {
  const isUsable = typeof value === "string" ? value !== "" && value.length <= MAX_LENGTH : typeof value === "number";
  if (!isUsable || words.length === 0) return;
  for (const key of ["", ...owners].map((owner) => owner + words.join(""))) {
    const values = store.get(key) ?? new Set();
    if (values.size < KEPT_BY_NAME) store.set(key, values.add(value));
  }
}
