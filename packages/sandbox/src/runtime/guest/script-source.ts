/** The running script. What it never names, it need not be given. */
export let scriptSource = "";

export function setScriptSource(source: string): void {
  scriptSource = source;
}
