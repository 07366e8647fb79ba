import { Hono } from "hono";

/** Its paths may end with a slash. By default Hono would print an error, and a library prints nothing. */
export function quietApp(): Hono {
  return new Hono({ strict: false }).onError((_, context) => context.body(null, 500));
}
