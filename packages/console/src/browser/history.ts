import type { RunEntry } from "@toolshape/sandbox/history";
import { MAX_LISTED } from "../limits.ts";
import { button, element } from "../ui/dom.ts";
import { keepLooking, request } from "./server.ts";
import { plain } from "./text.ts";
import { emptyState, heading, linkTo, redraw, type View } from "./view.ts";
import { callerName, clock, countsOf, dayOf, lengthOf, RUN_STATES, stateOf } from "./words.ts";

const PAGE_LENGTH = 50;
const TOOLS_IN_A_ROW = 3;

export const history: View = ({ place, signal }) => {
  const statuses = [
    ["", "Any status"],
    ...Object.entries(RUN_STATES).map(([status, [label]]) => [status, label]),
    ["troubled", "With a failed or unknown call"],
  ];
  const fields = {
    tool: element("input", { type: "search", placeholder: "Tool", "aria-label": "Tool" }),
    caller: element("input", { type: "search", placeholder: "Caller", "aria-label": "Caller" }),
    status: element(
      "select",
      { "aria-label": "Status" },
      statuses.map(([value = "", label]) => element("option", { value }, label)),
    ),
    before: element("input", { type: "datetime-local" }),
  };
  for (const [name, field] of Object.entries(fields)) field.value = place.get(name) ?? "";
  const chosen = (): Record<string, string> =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([name, { value }]) => (value.trim() ? [[name, value.trim()]] : [])),
    );
  const results = element("div", { class: "stack" }, element("p", { class: "empty" }, "Reading the history…"));
  let limit = PAGE_LENGTH;
  let drawn: string | undefined;

  const lookNow = keepLooking(async () => {
    const { before, ...filter } = chosen();
    const until = before && new Date(before).toJSON();
    const query = new URLSearchParams({ ...filter, limit: String(limit), ...(until && { before: until }) });
    const found = await request<RunEntry[]>(`runs?${query}`).catch((error: Error) => error.message);
    const latest = `${query} ${JSON.stringify(found)}`;
    if (latest === drawn || (typeof found === "string" && drawn?.startsWith(`${query} `))) return;
    drawn = latest;
    redraw(results, typeof found === "string" ? [emptyState("The history cannot be read", found)] : listOf(found));
  }, signal);

  function listOf(runs: RunEntry[]): (HTMLElement | false)[] {
    if (runs.length === 0 && Object.keys(chosen()).length > 0) {
      return [emptyState("No run matches", element("a", { href: "#view=history" }, "Clear the filters"))];
    }
    if (runs.length === 0) return [emptyState("No runs yet", "Each script that runs on this store is listed here.")];
    const namesCallers = runs.some(({ caller }) => caller !== "local");
    const days = [...Map.groupBy(runs, ({ startedAt }) => dayOf(startedAt))].map(([day, ofDay]) => {
      const rows = ofDay.map((run) => rowOf(run, namesCallers));
      return element("section", { class: "day" }, [element("h2", {}, day), element("div", { class: "card" }, rows)]);
    });
    const showMore = (): void => {
      limit = Math.min(2 * limit, MAX_LISTED);
      lookNow();
    };
    const more =
      limit < MAX_LISTED
        ? button("Show more", showMore, { "data-key": "more" })
        : "For older runs, choose an earlier time above.";
    return [...days, runs.length >= limit && element("p", { class: "more" }, more)];
  }

  const { tool, caller, status, before } = fields;
  const filters = element("search", {}, [tool, caller, status, element("label", {}, ["Before", before])]);
  filters.addEventListener("input", () => {
    window.history.replaceState(null, "", `#${new URLSearchParams({ view: "history", ...chosen() })}`);
    limit = PAGE_LENGTH;
    lookNow();
  });
  return element("div", { class: "stack" }, [heading("History", filters), results]);
};

function rowOf(run: RunEntry, namesCaller: boolean): HTMLElement {
  const tools = Object.entries(run.tools).map(([spelling, times]) => (times > 1 ? `${spelling} ×${times}` : spelling));
  const others = tools.length > TOOLS_IN_A_ROW ? ` +${tools.length - TOOLS_IN_A_ROW}` : "";
  return element("a", { class: "run stop", href: linkTo(run), "data-key": run.id }, [
    stateOf(run),
    element("span", { class: "what" }, [
      tools.length > 0
        ? element("code", {}, plain(tools.slice(0, TOOLS_IN_A_ROW).join(", ") + others))
        : element("span", { class: "muted" }, "No calls"),
      run.error && run.status !== "paused" && element("span", { class: "brief" }, plain(run.error.message)),
    ]),
    element("span", { class: "counts" }, countsOf(run)),
    namesCaller && element("span", { class: "caller" }, plain(callerName(run))),
    element("span", { class: "took" }, lengthOf(run)),
    clock(run.startedAt),
  ]);
}
