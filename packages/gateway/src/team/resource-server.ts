// The gateway as an OAuth resource server, as MCP specifies it (RFC 6750 and RFC 9728).
import type { ToolAuth } from "@toolshape/schema-ast";
import { bearerOf } from "../http/access.ts";
import { authOf, InvalidCredential, type Issuer } from "./issuer.ts";
import type { Site } from "./options.ts";
import { KEY_PREFIX, type PersonalKeys } from "./personal-keys.ts";

interface Parts {
  site: Site;
  issuer: Issuer;
  keys: PersonalKeys;
  scopes: string[];
  /** A credential could not be checked. */
  onFailure(error: unknown): void;
}

export interface ResourceServer {
  metadata(): Response;
  /** The caller, or the response that turns the request away. */
  authenticate(request: Request): Promise<ToolAuth | Response>;
}

export function resourceServer({ site, issuer, keys, scopes, onFailure }: Parts): ResourceServer {
  function challenge(fault?: string): Response {
    const parameters = {
      ...(fault && { error: "invalid_token", error_description: fault }),
      resource_metadata: site.metadata,
      ...(scopes.length > 0 && { scope: scopes.join(" ") }),
    };
    const quoted = Object.entries(parameters).map(([name, value]) => `${name}="${value.replace(/[^ -~]|["\\]/g, "")}"`);
    const description = fault ?? `Sign in, or send a personal key from ${site.console} as Authorization: Bearer.`;
    return Response.json(
      { error: "invalid_token", error_description: description },
      { status: 401, headers: { "www-authenticate": `Bearer ${quoted.join(", ")}` } },
    );
  }

  return {
    metadata: () =>
      Response.json({
        resource: site.mcp,
        authorization_servers: [issuer.metadata.issuer],
        bearer_methods_supported: ["header"],
        ...(scopes.length > 0 && { scopes_supported: scopes }),
      }),
    async authenticate(request) {
      const bearer = bearerOf(request);
      if (!bearer) return challenge();
      try {
        const person = await (bearer.startsWith(KEY_PREFIX) ? keys : issuer).verify(bearer);
        return person.iss === issuer.metadata.issuer ? authOf(person) : challenge("The key is for another issuer.");
      } catch (error) {
        if (error instanceof InvalidCredential) return challenge(error.message);
        // A 401 would make the client throw away a sign-in that is good.
        onFailure(error);
        return new Response("The credential cannot be checked now.\n", {
          status: 503,
          headers: { "retry-after": "1" },
        });
      }
    },
  };
}
