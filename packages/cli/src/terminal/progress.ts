import { printable } from "./text.ts";

const NOTICEABLE_MS = 300;

/** Shows a spinner on a terminal once the work has taken long enough to notice. */
export async function withProgress<Result>(text: string, work: Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work;
  const { default: createSpinner } = await import("yocto-spinner");
  const spinner = createSpinner({ text: printable(text), handleSignals: false });
  const timer = setTimeout(() => spinner.start(), NOTICEABLE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    spinner.stop();
  }
}
