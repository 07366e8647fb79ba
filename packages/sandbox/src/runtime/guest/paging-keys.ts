// What the keys of results and arguments say about pages. These are lists, since each isolate would compile a pattern anew.

/**
 * - `more`: a flag that is true if there is more. `last`: one that is then false.
 * - `cursor`: leads to a further page. A `vagueCursor` does so only beside a list, or among the facts about one.
 * - `total`: counts the items of all pages, unless it stands beside an `orderFact`.
 * - `listFacts`: holds the facts about a list.
 */
export type KeyRole = "more" | "last" | "cursor" | "vagueCursor" | "total" | "orderFact" | "listFacts";

const LINKS = words("cursor token link url uri offset marker page");
const COUNTS = words("count items results rows records size hits elements entries");

const KEYS: Record<KeyRole, string[]> = {
  more: [
    ...["", ...words("is was result results rows output")].map((subject) => `${subject}truncated`),
    ...words("more moreresults moreavailable hasnext hasnextpage incompleteresults partial ispartial"),
  ],
  last: words("islast islastpage lastpage"),
  cursor: [
    ...LINKS.flatMap((link) => [`next${link}`, `nextpage${link}`]),
    ...words("nextrecordsurl @odata.nextlink continuationtoken lastevaluatedkey"),
  ],
  vagueCursor: words("next cursor"),
  total: ["total", "@odata.count", ...COUNTS.map((count) => `total${count}`)],
  orderFact: words("id currency currencycode subtotal tax taxes discount shipping"),
  listFacts: words("links paging pagination meta pageinfo"),
};

const PAGING_ARGUMENTS = [
  // Not all that begin so: a `page_id` or a `page_url` says what is read.
  ...["", ...words("size len length limit number num no index offset token cursor")].map((word) => `page${word}`),
  ...words("perpage offset limit skip top first cursor after before marker sinceid maxid minid afterid beforeid"),
  ...words("endingbefore exclusivestartkey start startat startindex startcursor startline startingafter"),
  ...words("maxresults maxrows maxitems nexttoken nextcursor continuationtoken continuationcursor"),
];

const ROLES = new Map<string, KeyRole>();
for (const [role, keys] of Object.entries(KEYS)) for (const key of keys) ROLES.set(key, role as KeyRole);

export function roleOf(key: string): KeyRole | undefined {
  const plain = plainKey(key);
  return plain.startsWith("hasmore") ? "more" : ROLES.get(plain);
}

export function isPagingArgument(key: string): boolean {
  return PAGING_ARGUMENTS.includes(plainKey(key).replace("$", ""));
}

function plainKey(key: string): string {
  return key.toLowerCase().replaceAll("_", "").replaceAll("-", "");
}

function words(text: string): string[] {
  return text.split(" ");
}
