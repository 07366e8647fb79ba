// The company's issuer, and who its tokens say that someone is.
import type { ToolAuth } from "@toolshape/schema-ast";
import { messageOf, rootCause } from "@toolshape/schema-ast/internal";
import { createRemoteJWKSet, errors, jwtVerify } from "jose";
import { allowInsecureRequests, discovery, type ServerMetadata } from "openid-client";
import { secureUrl } from "./options.ts";

/** Only signatures by a private key. With a shared secret or none, a public key could sign too. */
const ALGORITHMS = ["RS", "PS", "ES"]
  .flatMap((kind) => [256, 384, 512].map((bits) => kind + bits))
  .concat("EdDSA", "Ed25519");
const CLOCK_TOLERANCE_S = 5;
/** An unknown key makes us read the issuer's keys again, at most so often. */
const KEYS_COOLDOWN_MS = 1000;
export const ISSUER_TIMEOUT_S = 10;
/** These say that the keys could not be read, and nothing about the token. */
const KEY_FAILURES = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];

/** Verified claims. */
export type Person = Record<string, unknown> & { iss: string; sub: string };

/** A credential that will not work, however often it is sent. Its message quotes nothing of it. */
export class InvalidCredential extends Error {}

export interface Issuer {
  metadata: ServerMetadata;
  /** @throws InvalidCredential, or another error if the issuer's keys cannot be read. */
  verify(accessToken: string): Promise<Person>;
}

/** One caller for a person, whichever client, key or browser they come with. It has no token, so no tool can pass one on. */
export function authOf(person: Person): ToolAuth {
  return { token: "", clientId: "toolshape", scopes: String(person.scope ?? "").match(/\S+/g) ?? [], extra: person };
}

export async function openIssuer(address: string, audience: string): Promise<Issuer> {
  const metadata = await metadataOf(secureUrl("issuer", address));
  const keys = createRemoteJWKSet(secureUrl("issuer's jwks_uri", metadata.jwks_uri ?? ""), {
    cooldownDuration: KEYS_COOLDOWN_MS,
  });
  const checks = {
    issuer: metadata.issuer,
    audience,
    algorithms: ALGORITHMS,
    requiredClaims: ["exp"],
    clockTolerance: CLOCK_TOLERANCE_S,
  };

  async function verify(token: string): Promise<Person> {
    const { payload } = await jwtVerify(token, keys, checks).catch((error: unknown) => {
      if (!(error instanceof errors.JOSEError) || KEY_FAILURES.includes(error.code)) throw error;
      throw new InvalidCredential(faultOf(error, checks));
    });
    if (typeof payload.sub !== "string" || !payload.sub) throw new InvalidCredential("The token names nobody in sub.");
    return payload as Person;
  }

  return { metadata, verify };
}

function faultOf(error: errors.JOSEError, { issuer, audience }: { issuer: string; audience: string }): string {
  if (error instanceof errors.JWTExpired) return "The token has expired.";
  if (!(error instanceof errors.JWTClaimValidationFailed)) return `The token is not a JWT signed by ${issuer}.`;
  return error.claim === "aud" ? `The token's audience is not ${audience}.` : `The token has no valid ${error.claim}.`;
}

async function metadataOf(url: URL): Promise<ServerMetadata> {
  const options = { execute: insecureOnLoopback(url.href), timeout: ISSUER_TIMEOUT_S };
  try {
    return (await discovery(url, "toolshape", undefined, undefined, options)).serverMetadata();
  } catch (error) {
    const place = `${url.href.replace(/\/$/, "")}/.well-known/openid-configuration`;
    throw new Error(`The issuer's metadata could not be read from ${place}: ${messageOf(rootCause(error))}`, {
      cause: error,
    });
  }
}

/** `secureUrl` has let http:// through only on loopback. */
export function insecureOnLoopback(issuer: string): (typeof allowInsecureRequests)[] {
  return issuer.startsWith("http:") ? [allowInsecureRequests] : [];
}
