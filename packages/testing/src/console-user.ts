import { signInAs } from "./oauth-server.ts";

/** Someone who uses a team's console with the requests that its page makes, and has a browser's cookies. */
export class ConsoleUser {
  readonly name: string;
  private readonly origin: string;
  private readonly cookies = new Map<string, string>();

  constructor(origin: string, name: string) {
    this.origin = origin;
    this.name = name;
  }

  /** One request, whose redirect is not followed. */
  async visit(address: string, init: RequestInit = {}): Promise<Response> {
    const headers = { cookie: [...this.cookies.values()].join("; "), ...init.headers };
    const response = await fetch(new URL(address, `${this.origin}/console/`), { ...init, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) {
      this.cookies.set(cookie.replace(/=.*/, ""), cookie.replace(/;.*/, ""));
    }
    return response;
  }

  /** Gives where the browser ends up. */
  async signIn(from = "sign-in"): Promise<string> {
    const response = await this.visit(from);
    const next = response.headers.get("location");
    if (!next) throw new Error(`The sign-in failed: ${await response.text()}`);
    return next.startsWith(`${this.origin}/`) ? next : this.signIn(await signInAs(this.name, next));
  }

  /** With a body, it is a POST. A refusal is given as its `status` and `message`. */
  // biome-ignore lint/suspicious/noExplicitAny: tests look into the answer as they please.
  async ask(path: string, body?: unknown): Promise<any> {
    const post = body !== undefined && { method: "POST", body: JSON.stringify(body) };
    const response = await this.visit(`-/${path}`, { headers: { "content-type": "application/json" }, ...post });
    return response.ok ? response.json() : { status: response.status, ...((await response.json()) as object) };
  }

  /** Gives the address that the server's issuer sends the browser back to. */
  async beginToConnect(server: string, account: string): Promise<string> {
    return signInAs(account, (await this.ask("accounts/connect", { name: server })).url);
  }

  async connect(server: string, account: string): Promise<void> {
    const response = await this.visit(await this.beginToConnect(server, account));
    if (response.status !== 302) throw new Error(`${server} was not connected: ${await response.text()}`);
  }

  async makeKey(): Promise<string> {
    return (await this.ask("accounts/make-key", { name: "laptop", days: 30 })).key;
  }
}
