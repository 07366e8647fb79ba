import { stringifyJson } from "@toolshape/schema-ast";
import { count } from "@toolshape/schema-ast/internal";
import type { ShownRun } from "../desk.ts";
import { copyButton } from "../ui/code-pane.ts";
import { button, type Child, element } from "../ui/dom.ts";
import { filesView } from "./files.ts";
import { Question } from "./question.ts";
import { readsView } from "./reads.ts";
import { keepLooking, pathOf, type Refusal, request } from "./server.ts";
import { linesView, plain, scriptPane, valueView } from "./text.ts";
import { timeline, type Unfolded } from "./timeline.ts";
import { emptyState, heading, redraw, section, type View } from "./view.ts";
import { callerName, clock, countsOf, dayOf, lengthOf, stateOf } from "./words.ts";

/** One run, which it follows until that has ended. */
export const run: View = ({ place, refresh, signal }) => {
  const ref = { id: place.get("run") ?? "", caller: place.get("caller") ?? "local" };
  const summary = element("div", { class: "summary" });
  const news = element("p", { class: "news", role: "status" });
  const asking = element("div", { class: "card" });
  const body = element("div", { class: "stack" }, element("p", { class: "empty" }, "Reading the run…"));
  const unfolded: Unfolded = new Set();
  const ended = new AbortController();
  let question: Question | undefined;
  let script: HTMLElement | undefined;
  let drawn: string | undefined;

  const lookNow = keepLooking(
    () => request<ShownRun>(pathOf(ref)).then(show, showFault),
    AbortSignal.any([signal, ended.signal]),
  );

  function tell(text: string): void {
    news.replaceChildren(...plain(text));
    lookNow();
    refresh();
  }

  function showFault({ status, message }: Refusal): void {
    if (!drawn) redraw(body, [emptyState(status === 404 ? "No such run" : "The run cannot be read", message)]);
  }

  function show(shown: ShownRun): void {
    const { paused, endedAt, error, code, mayCancel, status } = shown;
    if (endedAt) ended.abort();
    const latest = stringifyJson(shown);
    // The bar of an open call grows.
    if (latest === drawn && status !== "running") return;
    drawn = latest;
    if (paused && paused.id === question?.pausedId) question.update(shown);
    else {
      question = paused && new Question(shown, tell);
      redraw(asking, [question?.element]);
    }
    const cancel = (): Promise<void> =>
      request(`${pathOf(ref)}/cancel`, {}).then(
        () => tell(""),
        (fault: Refusal) => tell(`The run may go on. ${fault.message}`),
      );
    redraw(summary, [
      ...factsOf(shown),
      mayCancel && button("Cancel run", cancel, { "data-key": "cancel", class: "deny" }),
    ]);
    if (!script || error?.line) script = scriptPane(code, error?.line);
    redraw(body, [
      ...noticesOf(shown),
      card(section("Calls", timeline(shown, unfolded))),
      element("div", { class: "columns" }, [
        card(
          section(
            "Script",
            script,
            copyButton(script, () => code),
          ),
        ),
        outcomeOf(shown),
      ]),
      card(readsView(shown)),
    ]);
  }

  const title = ["Run ", element("code", {}, plain(ref.id.slice(0, 8)))];
  return element("div", { class: "stack" }, [heading(title, summary), news, asking, body]);
};

function card(content: Child | Child[]): HTMLElement {
  return element("div", { class: "card padded" }, content);
}

function factsOf(shown: ShownRun): Child[] {
  const took = lengthOf(shown);
  const facts = element("p", { class: "facts" }, [
    shown.caller !== "local" && element("span", {}, plain(callerName(shown))),
    element("span", {}, [`${dayOf(shown.startedAt)}, `, clock(shown.startedAt)]),
    took && element("span", {}, took),
  ]);
  return [stateOf(shown), element("span", { class: "counts" }, countsOf(shown)), facts];
}

function noticesOf({ toolCalls, error, paused }: ShownRun): Child[] {
  const unsure = toolCalls.filter(({ isWrite, status }) => isWrite && (status === "unknown" || status === "aborted"));
  const tools = [...new Set(unsure.map(({ spelling }) => spelling))].join(", ");
  return [
    unsure.length > 0 &&
      element("p", { class: "notice" }, [
        element("b", {}, `${count(unsure.length, "write")} may or may not have taken effect. `),
        ...plain(`No answer came from ${tools}. Check there before anyone tries again.`),
      ]),
    error &&
      !paused &&
      element("p", { class: "notice refused message" }, [
        element("b", {}, `${error.code}${error.line ? `, line ${error.line}` : ""}: `),
        ...plain(error.message),
      ]),
  ];
}

function outcomeOf(shown: ShownRun): HTMLElement {
  const { output, logs, notes = [], status, isPartial } = shown;
  if (isPartial) {
    const limit = "As an approver, you see no results, and no calls after the last one that was put to you.";
    return card(section("Output", element("p", { class: "muted" }, limit)));
  }
  const nothing = status === "running" || status === "paused" ? "None yet." : "None.";
  const remarks = notes.map(({ spelling, block }) => `${spelling}: ${block.type === "text" ? block.text : ""}`);
  return card([
    section("Output", output === undefined ? element("p", { class: "muted" }, nothing) : valueView(output, "Output")),
    filesView(shown),
    logs.length > 0 && section("Log", linesView(logs, "Log")),
    remarks.length > 0 && section("Notes", linesView(remarks, "Notes")),
  ]);
}
