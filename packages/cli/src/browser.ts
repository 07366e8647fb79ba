import open from "open";

/** `BROWSER` names the program, or is `none`. Without it, Linux needs a desktop. */
export function hasBrowser(): boolean {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if (BROWSER) return BROWSER !== "none";
  return process.platform !== "linux" || Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME);
}

/** Says whether a program was started. Whether it shows the page cannot be known. */
export async function openBrowser(url: string): Promise<boolean> {
  const { BROWSER: name } = process.env;
  if (!hasBrowser()) return false;
  return open(url, name ? { app: { name } } : {}).then(
    () => true,
    () => false,
  );
}
