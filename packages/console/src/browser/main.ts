import type { Overview } from "../api.ts";
import { button, element, onShortcut, themeButton } from "../ui/dom.ts";
import { Store } from "../ui/store.ts";
import { accounts } from "./accounts.ts";
import { history } from "./history.ts";
import { locked } from "./locked.ts";
import { run } from "./run.ts";
import { keepLooking, pair, type Refusal, request } from "./server.ts";
import { plain } from "./text.ts";
import type { View } from "./view.ts";
import { waiting } from "./waiting.ts";
import "../ui/styles.css";
import "./page.css";
import "./text.css";
import "./waiting.css";
import "./history.css";
import "./timeline.css";
import "./accounts.css";

/** A section is at `#view=NAME`, and the first letter of its name leads there. */
const SECTIONS: Record<string, { label: string; view: View }> = {
  waiting: { label: "Waiting", view: waiting },
  history: { label: "History", view: history },
  accounts: { label: "Accounts", view: accounts },
};

const NOTHING: Overview = { waiting: [] };
const shared = new Store({ overview: NOTHING });
const main = element("main");
const trouble = element("p", { class: "notice", role: "alert" });
const nav = element("nav", { "aria-label": "Sections", hidden: "" });
/** Set while a view is shown. */
let leaving: AbortController | undefined;
let isLocked = false;
let pairingFault: string | undefined;

const placeNow = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

function showView(): void {
  const place = placeNow();
  const name = place.has("run") ? "history" : (place.get("view") ?? "waiting");
  const view = place.has("run") ? run : Object.hasOwn(SECTIONS, name) ? SECTIONS[name]?.view : undefined;
  leaving?.abort();
  leaving = new AbortController();
  for (const link of nav.querySelectorAll("a")) link.ariaCurrent = link.hash === `#view=${name}` ? "page" : null;
  main.replaceChildren((view ?? waiting)({ place, shared, refresh, signal: leaving.signal }));
  main.querySelector("h1")?.focus();
}

/** The code leaves the address at once, so that it is in no bookmark and no copied link. */
async function pairIfAsked(): Promise<void> {
  const place = placeNow();
  const code = place.get("pair");
  if (!code) return;
  place.delete("pair");
  window.history.replaceState(null, "", `#${place}`);
  isLocked = false;
  await pair(code).catch(({ message }: Refusal) => {
    pairingFault = message;
  });
}

async function lookAtOverview(): Promise<void> {
  await pairIfAsked();
  try {
    shared.set({ overview: await request<Overview>(`overview?visible=${!document.hidden}`) });
    trouble.textContent = "";
    isLocked = nav.hidden = false;
    if (!leaving) showView();
  } catch (error) {
    const refusal = error as Refusal;
    trouble.textContent = refusal.status === 401 ? "" : `${refusal.message} Trying again…`;
    if (refusal.status !== 401 || isLocked) return;
    leaving?.abort();
    leaving = undefined;
    isLocked = nav.hidden = true;
    shared.set({ overview: NOTHING });
    main.replaceChildren(locked(refusal, pairingFault));
  }
}

function endPairings(): void {
  if (!confirm("Unpair this browser, and every other? Each then needs a new link.")) return;
  request("unpair", {}).then(refresh, ({ message }: Refusal) => alert(`They may still be paired. ${message}`));
}

function masthead(): HTMLElement {
  const tally = element("span", { class: "tally" });
  const user = element("span", { class: "user" });
  const unpair = button("Unpair", endPairings, { class: "deny", hidden: "" });
  for (const [name, { label }] of Object.entries(SECTIONS)) {
    const link = nav.appendChild(
      element("a", { href: `#view=${name}`, "data-section": name }, [label, name === "waiting" && tally]),
    );
    onShortcut(name.charAt(0), () => link.hidden || link.click());
  }
  shared.watch(["overview"], () => {
    const { overview } = shared.state;
    const open = overview.waiting.reduce((sum, ref) => sum + ref.open, 0);
    tally.textContent = open > 0 ? String(open) : "";
    document.title = `${open > 0 ? `(${open}) ` : ""}toolshape console`;
    for (const part of document.querySelectorAll<HTMLElement>("[data-section=accounts]"))
      part.hidden = !overview.hasAccounts;
    user.replaceChildren(...plain(overview.user ?? ""));
    unpair.hidden = !overview.isPaired;
  });
  return element("header", { class: "masthead" }, [element("b", {}, "toolshape"), nav, user, unpair, themeButton()]);
}

function keys(): HTMLElement {
  function step(by: number): void {
    const stops = [...main.querySelectorAll<HTMLElement>(".stop")];
    const focused = document.activeElement as Node;
    const isBefore = (stop: Node): boolean =>
      stop === focused ? by > 0 : Boolean(stop.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING);
    stops[stops.filter(isBefore).length - (by > 0 ? 0 : 1)]?.focus();
  }
  onShortcut("j", () => step(1));
  onShortcut("k", () => step(-1));
  onShortcut("/", () => main.querySelector<HTMLElement>("[type=search]")?.focus());
  const sections = Object.keys(SECTIONS).map((name) => [name.charAt(0), name]);
  const hints = [...sections, ["j k", "next, previous"], ["/", "filter"]];
  return element(
    "footer",
    { class: "keys" },
    hints.map(([key, action = ""]) => element("span", { "data-section": action }, [element("kbd", {}, key), action])),
  );
}

document.body.append(masthead(), trouble, main, keys());
const refresh = keepLooking(lookAtOverview);
addEventListener("hashchange", () => (leaving && !placeNow().has("pair") ? showView() : refresh()));
