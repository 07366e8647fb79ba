import {
  type OAuthClientProvider,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { signInAs } from "@toolshape/testing/oauth-server";

/** The browser is never really sent here. */
const REDIRECT = "http://127.0.0.1:1/callback";

type Client = ReturnType<typeof gatewayClient> & { renewals(): number };
type Saved<Name extends "tokens" | "clientInformation" | "discoveryState"> = Awaited<
  ReturnType<NonNullable<OAuthClientProvider[Name]>>
>;

/** The SDK's own client, which is given only the gateway's address. It finds the issuer, registers and renews by itself. */
export async function signedInClient(url: string, user: string): Promise<Client> {
  const tokens: Saved<"tokens">[] = [];
  let information: Saved<"clientInformation">;
  let discovered: Saved<"discoveryState">;
  let verifier = "";
  let redirect = "";
  const authProvider: OAuthClientProvider = {
    redirectUrl: REDIRECT,
    clientMetadata: {
      redirect_uris: [REDIRECT],
      grant_types: ["authorization_code", "refresh_token"],
      token_endpoint_auth_method: "none",
    },
    tokens: () => tokens.at(-1),
    saveTokens: (saved) => void tokens.push(saved),
    clientInformation: () => information,
    saveClientInformation(saved) {
      information = saved;
    },
    discoveryState: () => discovered,
    saveDiscoveryState(saved) {
      discovered = saved;
    },
    codeVerifier: () => verifier,
    saveCodeVerifier(saved) {
      verifier = saved;
    },
    async redirectToAuthorization(page) {
      redirect = await signInAs(user, page);
    },
  };
  const newTransport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });

  const first = newTransport();
  await gatewayClient("2026", {})
    .client.connect(first)
    .catch((error: unknown) => {
      if (!(error instanceof UnauthorizedError)) throw error;
    });
  await first.finishAuth(new URL(redirect).searchParams);
  const client = gatewayClient("2026", {});
  await client.client.connect(newTransport());
  return { ...client, renewals: () => tokens.length - 1 };
}
