import type { TeamOptions } from "@toolshape/gateway/team";
import { takeSecret } from "./own-secrets.ts";

export interface TeamFlags {
  http?: number;
  issuer?: string;
  publicUrl?: string;
  audience?: string;
  scope?: string[];
  clientId?: string;
}

export type SignIn = Pick<TeamOptions, "issuer" | "publicUrl" | "audience" | "scopes" | "clientId" | "clientSecret">;

/** What the flags say of a team's sign-in, if anything. @throws if they do not go together. */
export function signInOf(flags: TeamFlags, token: string | undefined): SignIn | undefined {
  const { http, issuer, publicUrl, audience, scope, clientId } = flags;
  const clientSecret = takeSecret("TOOLSHAPE_CLIENT_SECRET") || undefined;
  if (issuer === undefined) {
    if ((publicUrl ?? audience ?? scope ?? clientId) === undefined) return undefined;
    throw new Error("--public-url, --audience, --scope and --client-id go with --issuer.");
  }
  if (http === undefined || publicUrl === undefined) throw new Error("--issuer needs --http and --public-url.");
  if (token !== undefined) throw new Error("With --issuer, each caller signs in. Unset TOOLSHAPE_TOKEN.");
  if (clientSecret && !clientId) throw new Error("TOOLSHAPE_CLIENT_SECRET goes with --client-id.");
  if (!takeSecret("TOOLSHAPE_STORE_KEY")) {
    throw new Error(
      "With --issuer, the store holds your users' tokens. Set TOOLSHAPE_STORE_KEY to encrypt it; `openssl rand -hex 32` makes one.",
    );
  }
  return { issuer, publicUrl, audience, scopes: scope?.join(" ").match(/\S+/g) ?? undefined, clientId, clientSecret };
}
