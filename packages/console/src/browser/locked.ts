import { element } from "../ui/dom.ts";
import type { Refusal } from "./server.ts";
import { emptyState } from "./view.ts";

/** For someone whom the console does not know. */
export function locked({ details: { pairs, signInUrl } }: Refusal, pairingFault: string | undefined): HTMLElement {
  if (!pairs) {
    const link = signInUrl && element("a", { class: "primary", href: withWayBack(signInUrl) }, "Sign in");
    return emptyState("You are not signed in", "The console shows runs only to someone it knows.", link);
  }
  const field = element("input", { type: "text", placeholder: "Paste the link here", "aria-label": "Pairing link" });
  field.addEventListener("input", () => {
    const [pasted] = /pair=[0-9a-f]{32}/.exec(field.value) ?? [];
    if (pasted) location.hash += `&${pasted}`;
  });
  return emptyState(
    "This browser is not paired",
    pairingFault && element("span", { class: "fault", role: "alert" }, pairingFault),
    "The address alone lets nobody in, since a model could open it too.",
    ["Run ", element("code", {}, "toolshape console"), " on your own terminal, with the gateway's store."],
    "It prints a link that pairs this page. A gateway whose store is in memory prints one itself.",
    field,
  );
}

function withWayBack(signInUrl: string): string {
  const url = new URL(signInUrl, location.href);
  if (location.hash) url.searchParams.set("to", location.hash);
  return url.href;
}
