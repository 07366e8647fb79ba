import { count } from "@toolshape/schema-ast/internal";
import type { Overview } from "../api.ts";
import type { RunRef, ShownRun } from "../desk.ts";
import { element } from "../ui/dom.ts";
import { Question } from "./question.ts";
import { readsView } from "./reads.ts";
import { pathOf, request } from "./server.ts";
import { plain, scriptPane } from "./text.ts";
import { timeline } from "./timeline.ts";
import { emptyState, heading, linkTo, section, type View } from "./view.ts";
import { callerName, clock, dayOf } from "./words.ts";

/** The rest move up as these are answered. */
const MAX_CARDS = 20;

interface Card {
  element: HTMLElement;
  /** As the overview named it when the run was last read. */
  state?: string;
  question?: Question;
}

export const waiting: View = ({ shared, refresh, signal }) => {
  const cards = new Map<string, Card>();
  const list = element("div", { class: "stack" });
  const news = element("p", { class: "news", role: "status" });
  const rest = element("p", { class: "muted" });
  const empty = emptyState(
    "Nothing is waiting",
    "When a script reaches a call that needs approval, it appears here by itself.",
    element("a", { href: "#view=history" }, "See the history"),
  );
  const top = heading("Waiting", news);

  function tell(run: RunRef, text: string): void {
    news.replaceChildren(...plain(text), " ", element("a", { href: linkTo(run) }, "See the run"));
    refresh();
  }

  async function load(card: Card, ref: Overview["waiting"][number]): Promise<void> {
    card.state = ref.state;
    const run = await request<ShownRun>(pathOf(ref)).catch(() => undefined);
    if (card.state !== ref.state) return;
    if (!run?.paused) card.state = undefined;
    else if (card.question?.pausedId === run.paused.id) card.question.update(run);
    else {
      card.question = new Question(run, (text) => tell(run, text));
      card.element.replaceChildren(cardOf(run, card.question));
    }
  }

  function update(): void {
    const all = shared.state.overview.waiting;
    const shown = all.toSorted((a, b) => Math.sign(b.open) - Math.sign(a.open)).slice(0, MAX_CARDS);
    for (const [id, card] of cards) {
      if (shown.some((ref) => ref.id === id)) continue;
      if (card.element.contains(document.activeElement)) top.querySelector("h1")?.focus();
      card.element.remove();
      cards.delete(id);
    }
    for (const ref of shown) {
      const card = cards.get(ref.id) ?? { element: list.appendChild(element("div")) };
      cards.set(ref.id, card);
      if (card.state !== ref.state) void load(card, ref);
    }
    empty.hidden = all.length > 0;
    rest.textContent = all.length > shown.length ? `And ${count(all.length - shown.length, "more run")}.` : "";
  }

  shared.watch(["overview"], update, signal);
  return element("div", { class: "stack" }, [top, empty, list, rest]);
};

function cardOf(run: ShownRun, question: Question): HTMLElement {
  const calls = run.paused?.calls.length ?? 0;
  const header = element("header", {}, [
    element("h2", {}, `${count(calls, "call")} ${calls === 1 ? "needs" : "need"} approval`),
    element("p", { class: "facts" }, [
      run.caller !== "local" && element("span", {}, plain(callerName(run))),
      element("span", {}, [`${dayOf(run.startedAt)}, `, clock(run.startedAt)]),
      element("a", { href: linkTo(run) }, `Run ${run.id.slice(0, 8)}`),
    ]),
  ]);
  const context = element("aside", {}, [
    section("Done so far", timeline(run, new Set())),
    section("Script", scriptPane(run.code)),
    readsView(run),
  ]);
  return element("article", { class: "card pause" }, [header, question.element, context]);
}
