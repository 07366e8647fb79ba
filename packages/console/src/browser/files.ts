import { count } from "@toolshape/schema-ast/internal";
import type { ShownRun } from "../desk.ts";
import { button, type Child, element } from "../ui/dom.ts";
import { pathOf, type Refusal, requestFile } from "./server.ts";
import { plain } from "./text.ts";
import { section } from "./view.ts";

/** The browser needs the address only until the download has begun. */
const ADDRESS_MS = 60_000;

/** The files that a run has attached. Only its owner can download them. */
export function filesView(run: ShownRun): Child {
  if (!run.attachments) return undefined;
  const news = element("p", { class: "news", role: "status" });
  const rows = run.attachments.map(({ id, name, size }) => {
    const download = (): Promise<void> =>
      requestFile(`${pathOf(run)}/files/${id}`).then(
        (data) => save(name, data),
        (fault: Refusal) => news.replaceChildren(...plain(fault.message)),
      );
    return element("p", { class: "summary" }, [
      element("code", {}, plain(name)),
      element("span", { class: "muted" }, count(size, "byte")),
      run.mayDownload && button("Download", download, { "data-key": id, "aria-label": `Download ${name}` }),
    ]);
  });
  return section("Files", element("div", { class: "stack" }, [...rows, news]));
}

function save(name: string, data: Blob): void {
  const href = URL.createObjectURL(data);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_MS);
}
