// The calls that a paused run waits for, and the buttons that decide them.
import { count } from "@toolshape/schema-ast/internal";
import type { Answer, ShownRun } from "../desk.ts";
import { MAX_REASON_LENGTH } from "../limits.ts";
import { button, element } from "../ui/dom.ts";
import { pathOf, request } from "./server.ts";
import { argumentsView, plain } from "./text.ts";
import { badge } from "./view.ts";

/** A double click must not decide a call that has only just taken another's place. */
const ARMING_MS = 600;

type WaitingCall = NonNullable<ShownRun["paused"]>["calls"][number];

/** One pause. It is updated in place, so that what the viewer has typed or scrolled to stays. */
export class Question {
  readonly element: HTMLElement;
  readonly pausedId: string;
  private run: ShownRun;
  private readonly onAnswer: (news: string) => void;
  private readonly updates: (() => void)[] = [];

  constructor(run: ShownRun, onAnswer: (news: string) => void) {
    const { id, calls } = run.paused as NonNullable<ShownRun["paused"]>;
    this.pausedId = id;
    this.run = run;
    this.onAnswer = onAnswer;
    const blocks = calls.map((call) => this.blockOf(call));
    const all = element("footer", {}, this.controls(calls, true));
    const next = element("p", { class: "next" });
    this.updates.push(() => {
      all.hidden = this.run.open.length < 2;
      next.hidden = calls.some((call) => !this.run.decisions?.[call.id]);
    });
    next.append("Answered. The run goes on now, or, if its gateway has ended, when the model next asks for it.");
    this.element = element("div", { class: "question" }, [...blocks, all, next]);
    this.update(run);
  }

  update(run: ShownRun): void {
    this.run = run;
    for (const update of this.updates) update();
  }

  private blockOf(call: WaitingCall): HTMLElement {
    const verdict = element("span");
    const controls = this.controls([call], false);
    const title = element("h3", { class: "stop", tabindex: "-1" }, [
      element("code", {}, plain(call.spelling)),
      verdict,
    ]);
    this.updates.push(() => {
      const { approved, approver } = this.run.decisions?.[call.id] ?? {};
      const word = `${approved ? "Approved" : "Denied"}${approver ? ` by ${approver}` : ""}`;
      if (!this.run.open.includes(call.id) && controls.contains(document.activeElement)) title.focus();
      controls.hidden = !this.run.open.includes(call.id);
      if (approved !== undefined) verdict.replaceChildren(badge(word, approved ? "fine" : "refused"));
      else if (controls.hidden)
        verdict.replaceChildren(badge(call.why?.approvers ? "Waits for an approver" : "Waits for its user"));
    });
    return element("section", { class: "call" }, [title, whyOf(call), argumentsView(call.args), controls]);
  }

  private controls(calls: WaitingCall[], isForAll: boolean): HTMLElement {
    const reason = element("input", {
      type: "text",
      maxlength: String(MAX_REASON_LENGTH),
      placeholder: "Why you deny it. The model reads this.",
      hidden: "",
      "aria-label": isForAll ? "Reason for denying all" : "Reason for denying",
    });
    const addReason = button("Add a reason", showReason, { class: "quiet" });
    function showReason(): void {
      addReason.hidden = true;
      reason.hidden = false;
      reason.focus();
    }
    const forRun = element("input", { type: "checkbox" });
    const fault = element("p", { class: "fault", role: "alert" });
    const answer = async (approved: boolean): Promise<void> => {
      const open = calls.filter(({ id }) => this.run.open.includes(id));
      const sent: Answer = {
        pausedId: this.pausedId,
        calls: open.map(({ id }) => id),
        approved,
        reason: reason.value,
        forRun: forRun.checked,
      };
      if (group.ariaBusy) return;
      group.ariaBusy = "true";
      fault.textContent = "";
      try {
        const { decided } = await request<{ decided: number }>(`${pathOf(this.run)}/answer`, sent);
        this.onAnswer(newsOf(open, decided, approved));
      } catch (error) {
        fault.textContent = `Your answer may not have been noted. ${(error as Error).message}`;
        group.ariaBusy = null;
      }
    };
    const group = element("fieldset", { class: "controls", disabled: "" }, [
      reason,
      element("label", {}, [forRun, "Approve for the whole run"]),
      addReason,
      button(isForAll ? "Deny all" : "Deny", () => answer(false), { class: "deny" }),
      button(isForAll ? "Approve all" : "Approve", () => answer(true), { class: isForAll ? "" : "primary" }),
      fault,
    ]);
    reason.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && answer(false));
    setTimeout(() => group.removeAttribute("disabled"), ARMING_MS);
    return group;
  }
}

/** A rule's name says enough. Without one, its conditions are shown from the start. */
function whyOf({ why }: WaitingCall): HTMLElement {
  if (!why) return element("p", { class: "why" }, "This tool always needs approval.");
  const after = why.read?.length ? `, since ${why.read.join(", ")} has been read` : "";
  const isOpen = /^rule \d+$/.test(why.rule) && !after;
  return element("details", { class: "why", ...(isOpen && { open: "" }) }, [
    element("summary", {}, plain(`Asked by ${why.rule}${after}`)),
    element("p", {}, plain(why.reason)),
  ]);
}

function newsOf(calls: WaitingCall[], decided: number, approved: boolean): string {
  if (decided === 0) return "Your answer was not taken: the call was answered elsewhere, or its run has moved on.";
  const what = calls.length === 1 ? calls[0]?.spelling : count(decided, "call");
  const rest = decided < calls.length ? " The others had been answered elsewhere." : "";
  return `You ${approved ? "approved" : "denied"} ${what}.${rest}`;
}
