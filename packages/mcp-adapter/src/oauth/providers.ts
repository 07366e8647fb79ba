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
}

const ENTRA_LOGIN = String.raw`login\.(microsoftonline\.(com|us)|microsoft\.com|windows\.net|(partner\.microsoftonline|chinacloudapi)\.cn)`;
const ENTRA = String.raw`^https://(${ENTRA_LOGIN}|[\w-]+\.ciamlogin\.com)/[^/]+`;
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
      [new RegExp(`${ENTRA}$`), /^https:\/\/sts\.(windows\.net|chinacloudapi\.cn)\/[^/]+$/],
    ],
    // The scopes name the API. A resource beside them is AADSTS9010010.
    resource: false,
    // Where only administrators may consent, asking for it again stops every user.
    authorizationParams: { prompt: "" },
    refreshesAsAsked: true,
  },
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
