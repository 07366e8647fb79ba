// Requests in which the client proves who it is. The SDK's send a secret unencoded, lose the status of a refusal, and
// fail on a `null` in the answer.
import { createPrivateKey } from "node:crypto";
import {
  assertSecureTokenEndpoint,
  createPrivateKeyJwtAuth,
  type OAuthClientInformationMixed,
  OAuthError,
  selectClientAuthMethod,
} from "@modelcontextprotocol/client";
import { isObject, tryParseJson } from "@toolshape/schema-ast/internal";
import * as z from "zod";
import type { OAuthConfig, RemoteServerConfig } from "../config/server-config.ts";
import { oauthFetch } from "./client.ts";
import type { Grant, Tokens } from "./credentials.ts";

const MAX_RENEWAL_MARGIN_MS = 30_000;
const ALGORITHM_BY_CURVE: Record<string, string> = { prime256v1: "ES256", secp384r1: "ES384", secp521r1: "ES512" };

const tokenAnswer = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().nullish(),
  scope: z.union([z.string(), z.array(z.string())]).nullish(),
  expires_in: z.coerce.number().catch(0),
});

/** A token endpoint's answer in JSON, without a token. */
export class TokenRefusal extends OAuthError {
  readonly status: number;

  constructor(status: number, { error, error_code, error_description, message, msg }: Record<string, unknown>) {
    const [code = `HTTP ${status}`] = [error, error_code].filter((text) => typeof text === "string");
    const [description = code] = [error_description, message, msg].filter((text) => typeof text === "string");
    super(code, description);
    this.status = status;
  }
}

/** A parameter that is empty is left out. */
type Parameters = Record<string, string | undefined>;

/** An answer without `scope` grants what was asked for. */
export async function requestTokens(
  server: RemoteServerConfig,
  grant: Grant,
  parameters: Parameters,
  signal?: AbortSignal,
): Promise<Tokens> {
  const endpoint = grant.metadata?.token_endpoint ?? new URL("/token", grant.issuer);
  const { status, answer } = await postAsClient(
    server,
    grant,
    endpoint,
    { ...parameters, resource: grant.resource },
    signal,
  );
  if (!isObject(answer)) throw new Error(`its issuer's answer (HTTP ${status}) is not JSON`);
  // GitHub and Slack refuse with status 200.
  if (status >= 300 || (answer.error && !answer.access_token)) throw new TokenRefusal(status, answer);
  const { access_token, refresh_token, scope, expires_in } = tokenAnswer.parse(answer);
  const lifetimeMs = expires_in * 1000;
  return {
    access: access_token,
    refresh: refresh_token || parameters.refresh_token,
    // They also put commas between scopes.
    scope: scope?.toString().replace(/\s*,\s*/g, " ") ?? grant.tokens?.scope ?? grant.askedScope,
    renewAt: lifetimeMs > 0 ? Date.now() + lifetimeMs - Math.min(lifetimeMs / 10, MAX_RENEWAL_MARGIN_MS) : undefined,
  };
}

export function clientOf({ oauth = {} }: RemoteServerConfig, grant: Grant): OAuthClientInformationMixed {
  const { clientId: client_id, clientSecret: client_secret } = oauth;
  return (
    client_id === undefined ? grant.registeredClient : { client_id, client_secret }
  ) as OAuthClientInformationMixed;
}

export async function postAsClient(
  server: RemoteServerConfig,
  grant: Grant,
  endpoint: string | URL,
  parameters: Parameters,
  signal?: AbortSignal,
): Promise<{ status: number; answer: unknown }> {
  const url = assertSecureTokenEndpoint(endpoint);
  const client = clientOf(server, grant);
  const { client_id, client_secret = "" } = client;
  const method = selectClientAuthMethod(client, grant.metadata?.token_endpoint_auth_methods_supported ?? []);

  async function post(proof: Parameters, basic?: string): Promise<{ status: number; answer: unknown }> {
    const given = Object.entries({ ...parameters, ...proof }).filter((pair): pair is [string, string] => !!pair[1]);
    const headers = new Headers({ accept: "application/json", "content-type": "application/x-www-form-urlencoded" });
    if (basic) headers.set("authorization", `Basic ${Buffer.from(basic).toString("base64")}`);
    const request: RequestInit = { method: "POST", headers, body: new URLSearchParams(given), redirect: "manual" };
    const send = oauthFetch(server, signal);
    let response = await send(url, request);
    // Frameworks redirect to add a slash. Secrets follow no further than that.
    const target = URL.parse(response.headers.get("location") ?? "", url.href);
    if ([307, 308].includes(response.status) && target?.origin === url.origin) {
      await response.body?.cancel();
      response = await send(target, request);
    }
    return { status: response.status, answer: tryParseJson(await response.text()) };
  }

  if (server.oauth?.clientId && server.oauth.privateKey) return post(await keyProof(server.oauth, url, grant));
  if (method === "none") return post({ client_id });
  if (method === "client_secret_post") return post({ client_id, client_secret });
  // RFC 6749 2.3.1 has both parts form-encoded, but not every issuer decodes them.
  const plain = `${client_id}:${client_secret}`;
  const encoded = [client_id, client_secret].map(encodeURIComponent).join(":");
  const first = await post({}, encoded);
  const isUnknownClient = first.status === 401 || (isObject(first.answer) && first.answer.error === "invalid_client");
  return isUnknownClient && plain !== encoded ? post({}, plain) : first;
}

/** `private_key_jwt`, for a client that has a key in place of a secret. */
async function keyProof({ clientId = "", privateKey = "" }: OAuthConfig, url: URL, grant: Grant): Promise<Parameters> {
  const key = createPrivateKey(privateKey);
  const proof = new URLSearchParams({ client_id: clientId });
  await createPrivateKeyJwtAuth({
    issuer: clientId,
    subject: clientId,
    privateKey: key.export({ type: "pkcs8", format: "pem" }),
    alg: ALGORITHM_BY_CURVE[key.asymmetricKeyDetails?.namedCurve ?? ""] ?? "RS256",
  })(new Headers(), proof, url, grant.metadata);
  return Object.fromEntries(proof);
}
