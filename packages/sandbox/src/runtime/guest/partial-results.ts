// Results which say that there is more. A script that never looks at that takes a part for the whole.
import { groupBy, isObject } from "@toolshape/schema-ast/internal";
import { isLookingAt } from "./looking.ts";

const { keys } = Object;
const { parse, stringify } = JSON;

const pattern = (words: string): RegExp =>
  new RegExp(`^(?:${words.replace(/\s+/g, "|").replace(/-/g, "[-_]?")})$`, "i");

/** Flags that are true if there is more, and those that are then false. */
const MORE = pattern(`(?:is-|was-|results?-|rows-|output-)?truncated has-more(?:-\\w+)? more(?:-results|-available)?
  has-next(?:-page)? incomplete-results (?:is-)?partial`);
const LAST = pattern("is-last(?:-page)? last-page");
const CURSOR =
  pattern(`next(?:-page)?-(?:cursor|token|link|url|uri|offset|marker|page) next-records-url @odata\\.nextLink
  continuation-token last-evaluated-key`);
/** These lead to a further page only beside a list, or among the facts about one. */
const VAGUE_CURSOR = pattern("next cursor");
/** This counts the items of all pages, unless it stands among the facts about an order or the like. */
const TOTAL = pattern("total(?:-(?:count|items|results|rows|records|size|hits|elements|entries))? @odata\\.count");
const ORDER_FACTS = pattern("id currency(?:-code)? sub-total tax(?:es)? discount shipping");
const LIST_FACTS = pattern("_?links paging pagination meta page-info");
const PAGING_ARGUMENT = pattern(`\\$?(?:page(?:-\\w+)?|per-page|offset|limit|skip|top|first|cursor|after|before|marker)
  (?:since|max|min|after|before)-id ending-before exclusive-start-key
  start(?:-at|-index|-cursor|-line)? starting-after max-(?:results|rows|items) (?:next-|continuation-)(?:token|cursor)`);
const PAGING_CLAUSE = /\s*\b(?:limit|offset)\s+\d+|[?&]\$?(?:(?:per_)?page\w*|offset|limit|skip|cursor|after)=[^&"]*/gi;
const JSON_OBJECT = /^\s*\{/;
const MAY_PAGE = /page|offset|limit|skip|top|first|cursor|after|before|since|marker|start|m(?:ax|in)|token/i;
const ANY_SIGN = new RegExp([MORE, LAST, CURSOR, VAGUE_CURSOR, TOTAL].map(({ source }) => source).join("|"), "i");

/** How many of a result's members are looked at. Its lists are never entered: a flag there is about one item. */
const MAX_MEMBERS = 300;
/** A longer call carries data, and is not kept. */
const MAX_REQUEST_LENGTH = 5000;
const MAX_LISTED = 5;

interface Sign {
  holder: Record<string, unknown>;
  key: string;
  text: string;
}

interface Call {
  id: number;
  spelling: string;
  /** The tool and its arguments, as the members of a JSON list. */
  request: string;
}

/** Those that the script has not looked into. */
const unread = new Map<Call, Omit<Sign, "holder">>();
/** The completed calls that may be for one page of several. */
const pages = new Set<Call>();
const read = new WeakSet<Call>();
/** By the length of the JSON text that each gave, which the script may parse itself. To hold the texts would cost memory. */
const callsByLength = new Map<number, Call>();

/**
 * Notes whether the script ever reads what this result says of there being more.
 * @param sent is the result as it came, before any text was parsed.
 */
export function watchForMore(result: unknown, sent: unknown, call: Call): void {
  if (call.request.length < MAX_REQUEST_LENGTH && MAY_PAGE.test(call.request)) pages.add(call);
  const members = isObject(sent) ? keys(sent) : undefined;
  const text = members?.length === 1 ? Reflect.get(sent as object, members[0] as string) : sent;
  if (typeof text === "string" && JSON_OBJECT.test(text)) callsByLength.set(text.length, call);
  watch(result, call);
}

/** For what the script has parsed, which may be a tool's text. */
export function watchParsed(value: unknown, text: string): void {
  const call = callsByLength.get(text.length);
  if (call && !read.has(call)) watch(value, call);
}

function watch(result: unknown, call: Call): void {
  const signs = signsIn(result);
  if (!signs[0]) return;
  unread.set(call, { key: signs[0].key, text: signs[0].text });
  if (call.request.length < MAX_REQUEST_LENGTH) pages.add(call);
  for (const { holder, key } of signs) {
    let value = holder[key];
    const get = (): unknown => {
      if (isLookingAt(key) && unread.delete(call)) read.add(call);
      return value;
    };
    Reflect.defineProperty(holder, key, { get, set: (other) => (value = other) });
  }
}

/** What each tool said, where the script neither read that nor asked for a further page. */
export function partialResults(): { spelling: string; sign: string }[] {
  if (unread.size === 0) return [];
  const spellings = new Set([...unread.keys()].map(({ spelling }) => spelling));
  const bySubject = groupBy(
    [...pages].filter(({ spelling }) => spellings.has(spelling)),
    subjectOf,
  );
  const signs = new Map<string, string>();
  for (const [call, { key, text }] of unread) {
    // A total stands on the last page too.
    const goesOn = (other: Call): boolean => (TOTAL.test(key) ? other !== call : other.id > call.id);
    if (!bySubject.get(subjectOf(call))?.findLast(goesOn)) signs.set(call.spelling, text);
  }
  return [...signs].slice(0, MAX_LISTED).map(([spelling, sign]) => ({ spelling, sign }));
}

/** What a call asks for, whichever page of it. */
function subjectOf({ spelling, request }: Call): string {
  const args = stringify(parse(`[${request}]`)[1], (key, value) => (PAGING_ARGUMENT.test(key) ? undefined : value));
  return spelling + args.replace(PAGING_CLAUSE, "");
}

function signsIn(result: unknown): Sign[] {
  if (!isObject(result)) return [];
  const signs: Sign[] = [];
  const places = [{ holder: result, path: "", name: "" }];
  let room = MAX_MEMBERS;
  for (const { holder, path, name } of places) {
    const members = keys(holder).slice(0, room);
    const own: Sign[] = [];
    let isWhole = false;
    room -= members.length;
    for (const key of members) {
      const value = holder[key];
      if (isObject(value)) places.push({ holder: value, path: `${path}${key}.`, name: key });
      if (!ANY_SIGN.test(key)) continue;
      if (typeof value === "boolean") {
        if (value ? MORE.test(key) : LAST.test(key)) own.push({ holder, key, text: `${path}${key}: ${value}` });
        // Some APIs give a cursor with the last page too.
        else isWhole ||= /more|next|last/i.test(key);
      } else if (TOTAL.test(key)) {
        const count = countOfList(LIST_FACTS.test(name) ? result : holder);
        const isMore = Number.isInteger(value) && (value as number) > count;
        if (isMore) own.push({ holder, key, text: `${path}${key}: ${value}, with ${count} listed` });
      } else if (value && (CURSOR.test(key) || (VAGUE_CURSOR.test(key) && isAboutList(holder, name)))) {
        own.push({ holder, key, text: `a value in ${path}${key}` });
      }
    }
    signs.push(...own.filter(({ key }) => !isWhole || typeof holder[key] === "boolean"));
  }
  return signs.sort((a, b) => Number(TOTAL.test(a.key)) - Number(TOTAL.test(b.key)));
}

/** How many items the one list has that a total may be about. Infinity if there is none. */
function countOfList(holder: object): number {
  const [list, other] = Object.values(holder).filter(Array.isArray);
  return list?.length && !other && !keys(holder).some((key) => ORDER_FACTS.test(key)) ? list.length : Infinity;
}

function isAboutList(holder: object, name: string): boolean {
  return LIST_FACTS.test(name) || Object.values(holder).some(Array.isArray);
}
