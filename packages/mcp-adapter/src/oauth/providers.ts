// How big providers depart from the standards. Any other issuer gets the same through its entry's `oauth` keys.
import type { AuthorizationServerMetadata } from "@modelcontextprotocol/client";

interface Provider {
  /** How its sign-in page or its issuer begins. A proxy may stand in for either. */
  address?: RegExp;
  /** Where its metadata is published, and the other issuer that it names there. */
  issuerPairs?: [publishedAt: RegExp, issuer: RegExp][];
  /** These two are the defaults of the keys of the same name. */
  resource?: false;
  authorizationParams?: Record<string, string>;
  /** A refresh needs the scopes as they were asked for, not as they were granted. */
  refreshesAsAsked?: boolean;
  /** Its own words for a refresh token that will never work again, sent with status 200. */
  finalErrors?: string[];
}

const ENTRA = String.raw`^https://(login\.microsoftonline\.(com|us)|login\.partner\.microsoftonline\.cn|[\w-]+\.ciamlogin\.com)/[^/]+`;
const ENTRA_ISSUER = new RegExp(`${ENTRA}/v2\\.0$`);

const PROVIDERS: Record<string, Provider> = {
  Atlassian: {
    issuerPairs: [
      [/^https:\/\/auth\.atlassian\.com\/\w+$/, /^https:\/\/auth\.atlassian\.com$/],
      [/^https:\/\/mcp\.atlassian\.com$/, /^https:\/\/cf\.mcp\.atlassian\.com$/],
    ],
  },
  Dropbox: {
    address: /^https:\/\/www\.dropbox\.com\//,
    authorizationParams: { token_access_type: "offline" },
  },
  Entra: {
    address: new RegExp(`${ENTRA}/(oauth2/)?v2\\.0/`),
    // "common" and "organizations" name the issuer "{tenantid}", and a tenant's domain names its id. Version 1
    // has another host, and wants a resource.
    issuerPairs: [
      [ENTRA_ISSUER, ENTRA_ISSUER],
      [new RegExp(`${ENTRA}$`), /^https:\/\/sts\.windows\.net\/[^/]+$/],
    ],
    // The scopes name the API. A resource beside them is AADSTS9010010.
    resource: false,
    // Where only administrators may consent, asking for it again stops every user.
    authorizationParams: { prompt: "" },
    refreshesAsAsked: true,
  },
  GitHub: { finalErrors: ["bad_refresh_token", "incorrect_client_credentials"] },
  Google: {
    address: /^https:\/\/accounts\.google\.com\//,
    // It gives a refresh token only when it has shown its consent page.
    authorizationParams: { access_type: "offline", prompt: "consent" },
  },
  PagerDuty: {
    issuerPairs: [[/^https:\/\/mcp\.pagerduty\.com$/, /^https:\/\/app\.pagerduty\.com\/global\/oauth\/anonymous$/]],
  },
  Slack: {
    issuerPairs: [[/^https:\/\/mcp\.slack\.com$/, /^https:\/\/slack\.com$/]],
    finalErrors: ["invalid_refresh_token", "token_revoked"],
  },
};

/** @param metadata Of an issuer that is trusted. */
export function providerOf(metadata: AuthorizationServerMetadata | undefined): Provider {
  const addresses = [`${metadata?.authorization_endpoint}`, `${metadata?.issuer}/`];
  return Object.values(PROVIDERS).find(({ address }) => addresses.some((each) => address?.test(each))) ?? {};
}

export function isKnownPair(publishedAt: string, issuer: string): boolean {
  const [from, to] = [publishedAt.replace(/\/$/, ""), issuer.replace(/\/$/, "")];
  return Object.values(PROVIDERS).some(({ issuerPairs }) => issuerPairs?.some(([a, b]) => a.test(from) && b.test(to)));
}

/** From any issuer, since a proxy or a company's own installation passes these on under another name. */
export function isProvidersFinalError(code: string): boolean {
  return Object.values(PROVIDERS).some(({ finalErrors }) => finalErrors?.includes(code));
}
