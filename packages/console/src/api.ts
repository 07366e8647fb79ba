// What the page asks for, once its viewer is known.
import { stringifyJson } from "@toolshape/schema-ast";
import { isObject, maskSecrets } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { type Answer, Desk, type Filter, type RunRef, type ShownRun } from "./desk.ts";
import { MAX_LISTED, MAX_REASON_LENGTH } from "./limits.ts";
import type { Viewer } from "./viewer.ts";

export interface WithViewer {
  Variables: { viewer: Viewer };
}

/** What every view needs. It is asked for each second, so it only names the runs. */
export interface Overview {
  user?: string;
  hasAccounts?: boolean;
  isPaired?: boolean;
  /** A run's `state` changes whenever there is something new to show. */
  waiting: (RunRef & { state: string; open: number })[];
}

export function json(value: unknown, status = 200): Response {
  return new Response(stringifyJson(maskSecrets(value)), { status, headers: { "content-type": "application/json" } });
}

export function createApi(store: Store, setUp: Pick<Overview, "hasAccounts" | "isPaired">): Hono<WithViewer> {
  const deskOf = (context: Context<WithViewer>): Desk => new Desk(store, context.var.viewer);

  return new Hono<WithViewer>()
    .get("/overview", async (context) => {
      const waiting = (await deskOf(context).waiting()).map(({ caller, id, paused, decisions = {}, open }) => ({
        caller,
        id,
        state: `${paused?.id} ${Object.keys(decisions).length}`,
        open: open.length,
      }));
      const { name, user } = context.var.viewer;
      return json({ user: user && (name ?? user), ...setUp, waiting } satisfies Overview);
    })
    .get("/runs", async (context) => json(await deskOf(context).list(filterIn(context.req.query()))))
    .get("/runs/:caller/:id", async (context) => shown(await deskOf(context).get(context.req.param())))
    .get("/runs/:caller/:id/files/:file", async (context) => {
      const data = await deskOf(context).file(context.req.param(), context.req.param("file"));
      if (!data) throw new HTTPException(404, { message: "There is no such file. It may have expired." });
      // Never under its own type: a page that a script wrote must not run as the console.
      const headers = { "content-type": "application/octet-stream", "content-disposition": "attachment" };
      return new Response(data as Uint8Array<ArrayBuffer>, { headers });
    })
    .post("/runs/:caller/:id/cancel", async (context) => shown(await deskOf(context).cancel(context.req.param())))
    .post("/runs/:caller/:id/forget", async (context) => shown(await deskOf(context).forget(context.req.param())))
    .post("/runs/:caller/:id/answer", async (context) => {
      const answer = answerIn(await context.req.json().catch(() => undefined));
      return json({ decided: await deskOf(context).answer(context.req.param(), answer) });
    });
}

function shown(run: ShownRun | undefined): Response {
  if (run) return json({ ...run, notes: run.notes?.filter(({ block }) => block.type === "text") });
  throw new HTTPException(404, { message: "There is no such run. It may have expired, or be somebody else's." });
}

function filterIn({ status, tool, caller, before, limit }: Record<string, string>): Filter {
  const wanted = Math.min(Number(limit) >= 1 ? Number(limit) : 50, MAX_LISTED);
  return { status: (status || undefined) as Filter["status"], tool, caller, before, limit: wanted };
}

function answerIn(body: unknown): Answer {
  const { pausedId, calls, approved, forRun, reason = "" } = isObject(body) ? body : ({} as Record<string, unknown>);
  const isWhole = typeof pausedId === "string" && Array.isArray(calls) && typeof approved === "boolean";
  if (isWhole && typeof reason === "string" && reason.length <= MAX_REASON_LENGTH) {
    return { pausedId, calls, approved, reason, forRun: forRun === true };
  }
  const message = `An answer has pausedId, calls and approved, and may have a reason of ${MAX_REASON_LENGTH} characters.`;
  throw new HTTPException(400, { message });
}
