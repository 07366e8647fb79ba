// The requests of the Accounts section. Whoever signs the viewers in does the work.
import { isObject, messageOf } from "@toolshape/schema-ast/internal";
import { StoreError } from "@toolshape/store";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { json, type WithViewer } from "./api.ts";
import type { Viewer } from "./viewer.ts";

/** A viewer's account at one server or API. */
export interface Account {
  name: string;
  status: "none" | "connected" | "lapsed";
  since?: string;
  by?: "oauth" | "key";
  ways: ("oauth" | "key")[];
}

export interface PersonalKey {
  id: string;
  name: string;
  expiresAt: string;
}

export interface ShownAccounts {
  accounts: Account[];
  keys: PersonalKey[];
  /** Where a personal key is used. */
  mcpUrl: string;
}

/** What its methods throw is shown to the viewer. */
export interface AccountDesk {
  show(viewer: Viewer): Promise<ShownAccounts>;
  /** Gives the page of the server's issuer. */
  connect(viewer: Viewer, name: string): Promise<string>;
  saveKey(viewer: Viewer, name: string, key: string): Promise<void>;
  disconnect(viewer: Viewer, name: string): Promise<void>;
  /** Gives the personal key, this once. */
  makeKey(viewer: Viewer, name: string, days: number): Promise<string>;
  revokeKey(viewer: Viewer, id: string): Promise<void>;
  signOut(request: Request): Promise<void>;
}

type Action = (viewer: Viewer, fields: (name: string) => string, request: Request) => Promise<unknown>;

export function createAccountsApi(desk: AccountDesk): Hono<WithViewer> {
  const actions: Record<string, Action> = {
    connect: async (viewer, field) => ({ url: await desk.connect(viewer, field("name")) }),
    "save-key": (viewer, field) => desk.saveKey(viewer, field("name"), field("key")),
    disconnect: (viewer, field) => desk.disconnect(viewer, field("name")),
    "make-key": async (viewer, field) => ({ key: await desk.makeKey(viewer, field("name"), Number(field("days"))) }),
    "revoke-key": (viewer, field) => desk.revokeKey(viewer, field("id")),
    "sign-out": (_, __, request) => desk.signOut(request),
  };
  const api = new Hono<WithViewer>().get("/", async (context) => json(await desk.show(context.var.viewer)));
  for (const [name, act] of Object.entries(actions)) {
    api.post(`/${name}`, async ({ req, var: { viewer } }) => {
      const body: unknown = await req.json().catch(() => undefined);
      const field = (key: string): string => String((isObject(body) ? body[key] : undefined) ?? "");
      const answer = await act(viewer, field, req.raw).catch((error: unknown) => {
        throw error instanceof StoreError ? error : new HTTPException(400, { message: messageOf(error) });
      });
      // Not masked: a new key is a secret that this viewer has to see.
      return Response.json(answer ?? {});
    });
  }
  return api;
}
