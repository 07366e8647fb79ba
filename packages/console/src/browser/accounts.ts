// The viewer's own accounts at servers, and their personal keys for this gateway.
import type { Account, PersonalKey, ShownAccounts } from "../accounts-api.ts";
import { codePane, copyButton } from "../ui/code-pane.ts";
import { button, type Child, element } from "../ui/dom.ts";
import { request } from "./server.ts";
import { plain } from "./text.ts";
import { badge, heading, redraw, type View } from "./view.ts";

const DAYS = [30, 7, 90];
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const STATES: Record<Account["status"], [label: string, tone: string]> = {
  none: ["Not connected", ""],
  connected: ["Connected", "fine"],
  lapsed: ["Sign-in has ended", "degraded"],
};

/** Sends one action, shows its failure in `row`, and else draws everything anew. */
type Act = <Answer>(row: HTMLElement, action: string, body: object, then?: (answer: Answer) => void) => void;

export const accounts: View = ({ place, refresh }) => {
  const content = element("div", { class: "stack" });
  const trouble = element("p", { class: "notice", role: "alert" });
  let newKey: string | undefined;

  const act: Act = async (row, action, body, then) => {
    if (row.ariaBusy) return;
    row.ariaBusy = "true";
    row.querySelector(".fault")?.remove();
    try {
      const answer = await request<never>(`accounts/${action}`, body);
      then?.(answer);
      if (action !== "connect") await load();
    } catch (error) {
      row.append(element("p", { class: "fault", role: "alert" }, plain((error as Error).message)));
    }
    row.ariaBusy = null;
  };

  async function load(): Promise<void> {
    try {
      const shown = await request<ShownAccounts>("accounts");
      const rows = shown.accounts.map((account) => accountRow(account, account.name === place.get("account"), act));
      const keys = [
        ...shown.keys.map((key) => keyRow(key, act)),
        newKey !== undefined && newKeyRow(newKey, shown.mcpUrl),
        keyForm(act, (key) => {
          newKey = key;
        }),
      ];
      redraw(content, [
        rows.length > 0 &&
          card("Your accounts", "These tools act as you, and nobody else's scripts can use your account.", rows),
        card("Personal keys", "For a client that cannot sign in. Whoever has a key can run scripts as you.", keys),
      ]);
      newKey = undefined;
      trouble.textContent = "";
    } catch (error) {
      trouble.textContent = (error as Error).message;
    }
  }

  const top = heading(
    "Accounts",
    button("Sign out", () => act(top, "sign-out", {}, refresh)),
  );
  void load().then(() => content.querySelector<HTMLElement>(".chosen :is(.primary, input)")?.focus());
  return element("div", { class: "stack accounts" }, [top, trouble, content]);
};

function card(title: string, purpose: string, rows: Child[]): HTMLElement {
  const header = element("header", {}, [element("h2", {}, title), element("p", { class: "muted" }, purpose)]);
  return element("section", { class: "card" }, [header, ...rows]);
}

function accountRow({ name, status, since, by, ways }: Account, isChosen: boolean, act: Act): HTMLElement {
  const how = since && `${by === "key" ? "With a key" : "Signed in"}, ${DATE.format(new Date(since))}`;
  const row = rowOf(name, badge(...STATES[status]), how && element("span", { class: "muted" }, how));
  row.classList.toggle("chosen", isChosen);
  const labelled = (label: string): Record<string, string> => ({ "aria-label": `${label} ${name}`, "data-key": name });
  const connect = (): void => act<{ url: string }>(row, "connect", { name }, ({ url }) => location.assign(url));
  const key = element("input", {
    type: "password",
    autocomplete: "off",
    required: "",
    placeholder: ways.includes("oauth") ? "Or paste a key" : "Paste your key",
    "aria-label": `Key for ${name}`,
  });
  const isOpen = status !== "connected";
  row.append(
    element("div", { class: "actions" }, [
      isOpen && ways.includes("oauth") && button("Connect", connect, { class: "primary", ...labelled("Connect") }),
      isOpen && ways.includes("key") && form([key], "Save key", () => act(row, "save-key", { name, key: key.value })),
      status !== "none" &&
        button("Disconnect", () => act(row, "disconnect", { name }), { class: "deny", ...labelled("Disconnect") }),
    ]),
  );
  return row;
}

function keyRow({ id, name, expiresAt }: PersonalKey, act: Act): HTMLElement {
  const row = rowOf(name, element("span", { class: "muted" }, `Expires ${DATE.format(new Date(expiresAt))}`));
  row.append(button("Revoke", () => act(row, "revoke-key", { id }), { class: "deny", "aria-label": `Revoke ${name}` }));
  return row;
}

function newKeyRow(key: string, mcpUrl: string): HTMLElement {
  const pane = codePane("Your new key");
  pane.append(key);
  const advice = element("p", { role: "status" }, [
    element("b", {}, "Copy it now: it is not shown again. "),
    "Send it to ",
    element("code", {}, mcpUrl),
    " as ",
    element("code", {}, "Authorization: Bearer KEY"),
    ".",
  ]);
  return element("div", { class: "row chosen new-key" }, [advice, pane, copyButton(pane, () => key)]);
}

function keyForm(act: Act, onMade: (key: string) => void): HTMLElement {
  const name = element("input", {
    type: "text",
    required: "",
    placeholder: "What is it for?",
    "aria-label": "Name of the key",
    "data-key": "new key",
  });
  const days = element(
    "select",
    { "aria-label": "Lifetime" },
    DAYS.map((amount) => element("option", { value: `${amount}` }, `${amount} days`)),
  );
  const make = (): void =>
    act<{ key: string }>(row, "make-key", { name: name.value, days: days.value }, ({ key }) => onMade(key));
  const row: HTMLElement = element("div", { class: "row" }, form([name, days], "Make a key", make));
  return row;
}

function rowOf(name: string, ...facts: Child[]): HTMLElement {
  const title = element("h3", { class: "stop", tabindex: "-1" }, plain(name));
  return element("div", { class: "row" }, element("div", { class: "about" }, [title, ...facts]));
}

function form(fields: HTMLElement[], label: string, onSubmit: () => void): HTMLElement {
  const made = element("form", {}, [...fields, element("button", {}, label)]);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return made;
}
