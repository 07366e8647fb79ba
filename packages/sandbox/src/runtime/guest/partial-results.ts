// Results which say that there is more. A script that never looks at that takes a part for the whole.
import { groupBy, isObject } from "@toolshape/schema-ast/internal";
import { isLookingAt } from "./looking.ts";
import { isPagingArgument, roleOf } from "./paging-keys.ts";

const { keys } = Object;
const { parse, stringify } = JSON;

const PAGING_CLAUSE = /\s*\b(?:limit|offset)\s+\d+|[?&]\$?(?:(?:per_)?page\w*|offset|limit|skip|cursor|after)=[^&"]*/gi;
const MAY_PAGE = /page|offset|limit|skip|top|first|cursor|after|before|since|marker|start|max|min|token/;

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
  if (call.request.length < MAX_REQUEST_LENGTH && MAY_PAGE.test(call.request.toLowerCase())) pages.add(call);
  const members = isObject(sent) ? keys(sent) : undefined;
  const text = members?.length === 1 ? Reflect.get(sent as object, members[0] as string) : sent;
  if (typeof text === "string" && text.trimStart().startsWith("{")) callsByLength.set(text.length, call);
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
    const goesOn = (other: Call): boolean =>
      roleOf(key) === "total" ? other.request !== call.request : other.id > call.id;
    if (!bySubject.get(subjectOf(call))?.findLast(goesOn)) signs.set(call.spelling, text);
  }
  return [...signs].slice(0, MAX_LISTED).map(([spelling, sign]) => ({ spelling, sign }));
}

/** What a call asks for, whichever page of it. */
function subjectOf({ spelling, request }: Call): string {
  const args = stringify(parse(`[${request}]`)[1], (key, value) => (isPagingArgument(key) ? undefined : value));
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
      const role = roleOf(key);
      if (!role) continue;
      if (typeof value === "boolean") {
        if (role === (value ? "more" : "last")) own.push({ holder, key, text: `${path}${key}: ${value}` });
        // Some APIs give a cursor with the last page too.
        else isWhole ||= ["more", "next", "last"].some((word) => key.toLowerCase().includes(word));
      } else if (role === "total") {
        const count = countOfList(roleOf(name) === "listFacts" ? result : holder);
        const isMore = Number.isInteger(value) && (value as number) > count;
        if (isMore) own.push({ holder, key, text: `${path}${key}: ${value}, with ${count} listed` });
      } else if (value && (role === "cursor" || (role === "vagueCursor" && isAboutList(holder, name)))) {
        own.push({ holder, key, text: `a value in ${path}${key}` });
      }
    }
    signs.push(...own.filter(({ key }) => !isWhole || typeof holder[key] === "boolean"));
  }
  return signs.sort((a, b) => Number(roleOf(a.key) === "total") - Number(roleOf(b.key) === "total"));
}

/** How many items the one list has that a total may be about. Infinity if there is none. */
function countOfList(holder: object): number {
  const [list, other] = Object.values(holder).filter(Array.isArray);
  return list?.length && !other && !keys(holder).some((key) => roleOf(key) === "orderFact") ? list.length : Infinity;
}

function isAboutList(holder: object, name: string): boolean {
  return roleOf(name) === "listFacts" || Object.values(holder).some(Array.isArray);
}
