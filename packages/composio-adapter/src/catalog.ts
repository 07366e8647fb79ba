// The SDK's own listing adds a hidden filter, stops at one page and fails whole on one odd schema, so this goes
// through its HTTP client.
import { assertKnownOptions, parseJson } from "@toolshape/schema-ast/internal";
import { type ApiError, describeApiError } from "./api-error.ts";
import { type ComposioClient, createClient, responseOf } from "./client.ts";

/** An item of `GET /tools`. Only a slug can be relied on. */
export interface ListedTool {
  slug: string;
  name?: string;
  description?: string;
  version?: string;
  tags?: string[];
  toolkit?: { slug?: string };
  input_parameters?: unknown;
  output_parameters?: unknown;
}

interface Page<Item> {
  items: Item[];
  next_cursor?: string | null;
}

/** The most that the API gives at once. */
const PAGE_SIZE = 1000;
const MAX_PAGES = 1000;
const MAX_SUGGESTIONS = 5;

/** The slug of every toolkit, as Composio spells it: `"googlesheets"`. */
export async function listComposioToolkits(options: { composio?: ComposioClient } = {}): Promise<string[]> {
  assertKnownOptions("listComposioToolkits", options, { composio: true });
  const { composio } = options;
  const api = (composio ?? (await createClient())).getClient();
  const toolkits = await readAllPages("the toolkits", (cursor) => api.toolkits.list({ limit: PAGE_SIZE, cursor }));
  return [...new Set(toolkits.map(({ slug }) => slug))];
}

/**
 * Every tool of a toolkit, in the version that the client pins, or else the latest.
 * @throws if there is no such toolkit.
 */
export async function listTools(composio: ComposioClient, toolkit: string): Promise<ListedTool[]> {
  const query = { toolkit_slug: toolkit, toolkit_versions: versionsFor(composio, toolkit), limit: PAGE_SIZE };
  const readPage = async (cursor?: string): Promise<Page<ListedTool>> => {
    const response = await responseOf(composio.getClient().tools.list({ ...query, cursor }));
    // The client's own reading would round a long integer in a schema.
    const isJson = response.headers.get("content-type")?.includes("json");
    return (isJson ? parseJson(await response.text()) : undefined) as Page<ListedTool>;
  };
  const tools = await readAllPages(`the tools of "${toolkit}"`, readPage).catch(async (error) => {
    if ([400, 404].includes(error.cause?.status)) await assertToolkitExists(composio, toolkit);
    throw error;
  });
  const own = tools.filter((tool) => (tool?.toolkit?.slug?.toLowerCase() ?? toolkit) === toolkit);
  if (own.length === 0) await assertToolkitExists(composio, toolkit);
  return own;
}

function versionsFor(composio: ComposioClient, toolkit: string): string | Record<string, string> {
  const { toolkitVersions: pinned = "latest" } = composio.getConfig();
  if (typeof pinned === "string") return pinned;
  return Object.hasOwn(pinned, toolkit) ? pinned : "latest";
}

async function assertToolkitExists(composio: ComposioClient, toolkit: string): Promise<void> {
  const known = await listComposioToolkits({ composio });
  if (known.some((slug) => slug.toLowerCase() === toolkit)) return;
  const advice = "listComposioToolkits() gives every toolkit's name.";
  throw new Error(`Composio has no toolkit "${toolkit}". ${suggest(toolkit, known)}${advice}`);
}

/** A question that names the known slugs which hold the wanted one, or are held by it, punctuation aside. */
export function suggest(wanted: string, known: string[]): string {
  const bare = (slug: string): string => slug.toLowerCase().replace(/[^a-z\d]/g, "");
  const similar = known.filter((slug) => bare(slug).includes(bare(wanted)) || bare(wanted).includes(bare(slug)));
  return similar.length > 0 ? `Did you mean ${similar.slice(0, MAX_SUGGESTIONS).join(" or ")}? ` : "";
}

async function readAllPages<Item>(what: string, readPage: (cursor?: string) => Promise<Page<Item>>): Promise<Item[]> {
  const failure = (reason: string, cause?: unknown): Error => new Error(`Cannot list ${what}. ${reason}`, { cause });
  const pages: Item[][] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  do {
    const page: Page<Item> = await readPage(cursor).catch((error: ApiError) => {
      throw failure(describeApiError(error), error);
    });
    if (!Array.isArray(page?.items)) throw failure("The answer is not Composio's. Check the client's base URL.");
    pages.push(page.items);
    cursor = page.next_cursor || undefined;
    if (cursor === undefined) return pages.flat();
  } while (!cursors.has(cursor) && cursors.add(cursor).size < MAX_PAGES);
  throw failure("Composio's pages do not end.");
}
