import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mockIssuer, SERVER } from "./servers/mock-issuer.ts";

const ENTRA = "https://login.microsoftonline.com";
const entra = {
  named: `${ENTRA}/organizations/v2.0`,
  metadata: {
    issuer: `${ENTRA}/{tenantid}/v2.0`,
    authorization_endpoint: `${ENTRA}/organizations/oauth2/v2.0/authorize`,
  },
};
const onRefresh = (answer) => (request, tokens) => (request.refresh_token ? answer(request, tokens) : undefined);

describe("an issuer that differs from the one that was named", () => {
  const differing = { named: "https://id.example/tenant", metadata: { issuer: "https://id.example" } };

  test.each([
    ["https://auth.atlassian.com/VCeDsk8ZHn", "https://auth.atlassian.com"],
    ["https://mcp.atlassian.com/", "https://cf.mcp.atlassian.com"],
    [`${ENTRA}/contoso.example/v2.0`, `${ENTRA}/0b5d6c1e-52f0-4c36-9d0e-3f1a7b9c2d44/v2.0`],
    [`${ENTRA}/0b5d6c1e`, "https://sts.windows.net/0b5d6c1e/"],
    ["https://login.chinacloudapi.cn/0b5d6c1e", "https://sts.chinacloudapi.cn/0b5d6c1e/"],
    ["https://mcp.pagerduty.com/", "https://app.pagerduty.com/global/oauth/anonymous"],
    ["https://mcp.slack.com", "https://slack.com"],
  ])("is known at %s, where either name may be pinned", async (named, issuer) => {
    for (const pinned of [undefined, named, issuer]) {
      const { signIn, callAfterExpiry } = await mockIssuer({ named, metadata: { issuer }, oauth: { issuer: pinned } });
      await signIn();
      expect(await callAfterExpiry()).toBe(200);
    }
  });

  test.each([
    ["https://id.example/tenant", "https://id.example"],
    ["https://id.example", "https://auth.atlassian.com"],
    ["https://auth.atlassian.com.example/a", "https://auth.atlassian.com"],
    ["https://auth.atlassian.com/a", "https://id.example"],
  ])("at %s is refused as %s until that is pinned", async (named, issuer) => {
    const refused = await mockIssuer({ named, metadata: { issuer } });
    await expect(refused.signIn()).rejects.toThrow(`set "oauth.issuer" to "${issuer}"`);
    const pinned = await mockIssuer({ named, metadata: { issuer }, oauth: { issuer } });
    await pinned.signIn();
    expect(await pinned.callAfterExpiry()).toBe(200);
  });

  test("is refused where another is pinned", async () => {
    const { signIn } = await mockIssuer({ ...differing, oauth: { issuer: differing.named } });
    await expect(signIn()).rejects.toThrow("its issuer is https://id.example, not https://id.example/tenant");
  });

  test.each([
    ["a secret", { clientSecret: "s3cret" }, {}],
    ["the real page's code", {}, { authorization_endpoint: "https://real.example/authorize" }],
  ])("does not get %s by claiming the pinned name", async (_, client, endpoints) => {
    const issuer = "https://real.example";
    const claim = { metadata: { issuer, ...endpoints }, oauth: { issuer, ...client } };
    const alone = await mockIssuer(claim);
    await expect(alone.signIn()).rejects.toThrow(`has endpoints outside ${issuer}`);
    expect(alone.tokenRequests).toEqual([]);

    const own = {
      authorization_endpoint: issuer,
      token_endpoint: `${issuer}/token`,
      response_types_supported: ["code"],
    };
    const { signIn, tokenRequests } = await mockIssuer({ ...claim, elsewhere: { [issuer]: { issuer, ...own } } });
    await signIn();
    expect(tokenRequests).toMatchObject([{ url: `${issuer}/token` }]);
  });
});

describe("by default", () => {
  test("Entra is sent no resource and no prompt, and a refresh repeats the scopes that were asked for", async () => {
    const { signIn, callAfterExpiry, tokenRequests } = await mockIssuer({
      ...entra,
      resource: "api://notes",
      oauth: { scopes: ["api://notes/.default"] },
      authorize: () => ({ code: "code", iss: `${ENTRA}/0b5d6c1e/v2.0` }),
      token: (_, tokens) => [200, { ...tokens, scope: "api://notes/read api://notes/.default" }],
    });
    const { asked } = await signIn();
    expect(await callAfterExpiry()).toBe(200);
    expect([asked, ...tokenRequests].flatMap(({ resource, prompt }) => resource ?? prompt ?? [])).toEqual([]);
    expect([asked.scope, tokenRequests[1].scope]).toEqual(Array(2).fill("api://notes/.default offline_access"));
  });

  test.each([
    ["its sign-in page", { metadata: { authorization_endpoint: entra.metadata.authorization_endpoint } }],
    ["its issuer, once pinned", { metadata: { issuer: entra.named }, oauth: { issuer: entra.named } }],
  ])("Entra is known behind a proxy by %s", async (_, proxy) => {
    expect((await (await mockIssuer(proxy)).signIn()).asked).not.toHaveProperty("resource");
  });

  test.each([
    ["https://accounts.google.com/", { access_type: "offline", prompt: "consent" }],
    ["https://www.dropbox.com", { token_access_type: "offline" }],
  ])("%s is asked for offline access", async (named, parameters) => {
    const { signIn } = await mockIssuer({ named, metadata: { scopes_supported: [] } });
    expect((await signIn()).asked).toMatchObject({ ...parameters, scope: "read", resource: SERVER });
  });

  test.each([
    [{ scope: "repo,read:org" }, ["repo", "read:org"]],
    [{ scope: ["a", "b"], token_type: undefined, expires_in: "3600" }, ["a", "b"]],
    [{ scope: null, refresh_token: null, expires_in: null }, ["read", "offline_access"]],
  ])("tokens with %j are taken", async (fields, scopes) => {
    const { signIn } = await mockIssuer({ token: (_, tokens) => [200, { ...tokens, ...fields }] });
    expect((await signIn()).scopes).toEqual(scopes);
  });

  test("a secret goes as it is to an issuer that does not decode it", async () => {
    const token = ({ basic }) => (basic === "app:a+b%" ? undefined : [401, { error: "invalid_client" }]);
    const { signIn, tokenRequests } = await mockIssuer({ oauth: { clientSecret: "a+b%" }, token });
    await signIn();
    expect(tokenRequests.map(({ basic }) => basic)).toEqual(["app:a%2Bb%25", "app:a+b%"]);
  });

  test.each([
    ["/token/", 2],
    ["https://other.example/token/", 1],
  ])("a token request that is redirected to %s is sent %i times", async (location, times) => {
    const token = ({ url }) => (url.endsWith("/") ? undefined : [307, "", { location }]);
    const { signIn, tokenRequests } = await mockIssuer({ token });
    await signIn().catch(() => {});
    expect(tokenRequests).toHaveLength(times);
  });
});

describe("a key", () => {
  test.each([
    [{ error: "invalid_target" }, '"oauth.resource" to false'],
    [{ error: "invalid_request", error_description: "AADSTS901002: not supported" }, '"oauth.resource" to false'],
    [{ error: "consent_required" }, '"oauth.authorizationParams" to { "prompt": "" }'],
    [{ error: "redirect_uri_mismatch" }, '"oauth.redirectUri"'],
    [{ error: "invalid_scope" }, '"oauth.scopes"'],
  ])("is named for the refusal %j, from either endpoint", async (refusal, advice) => {
    await expect((await mockIssuer({ authorize: () => refusal })).signIn()).rejects.toThrow(advice);
    await expect((await mockIssuer({ token: () => [400, refusal] })).signIn()).rejects.toThrow(advice);
  });

  test("is named for a resource that is not the server", async () => {
    await expect((await mockIssuer({ resource: "api://other" })).signIn()).rejects.toThrow('"oauth.resource"');
  });

  test("is named when a token expires that came without a refresh token", async () => {
    const token = (_, tokens) => [200, { ...tokens, refresh_token: undefined }];
    const { signIn, callAfterExpiry } = await mockIssuer({ token });
    await signIn();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
    onTestFinished(() => vi.useRealTimers());
    await expect(callAfterExpiry()).rejects.toThrow(/run `sign-in`.*"oauth.authorizationParams"/);
  });

  test.each([
    [false, undefined],
    ["api://notes", "api://notes"],
  ])("sets the resource of every request to %s", async (resource, sent) => {
    const { signIn, callAfterExpiry, tokenRequests } = await mockIssuer({ resource: "api://a", oauth: { resource } });
    const { asked } = await signIn();
    await callAfterExpiry();
    expect([asked, ...tokenRequests].map(({ resource }) => resource)).toEqual([sent, sent, sent]);
  });

  test("adds, replaces and removes parameters, the table's too", async () => {
    const oauth = { authorizationParams: { hd: "a&b.example", access_type: "online", prompt: "" } };
    const { asked } = await (await mockIssuer({ named: "https://accounts.google.com", oauth })).signIn();
    expect([asked.hd, asked.access_type, asked.prompt]).toEqual(["a&b.example", "online", undefined]);
  });

  test("gives a machine's parameters to the token endpoint", async () => {
    const oauth = { grant: "client_credentials", clientSecret: "s3cret", authorizationParams: { audience: "notes" } };
    const { callAfterExpiry, tokenRequests } = await mockIssuer({ oauth });
    expect(await callAfterExpiry()).toBe(200);
    expect(tokenRequests).toMatchObject([{ audience: "notes", scope: "read" }]);
  });

  test.each(["state", "code_challenge", "redirect_uri"])("cannot set %s", async (name) => {
    const { signIn } = await mockIssuer({ oauth: { authorizationParams: { [name]: "" } } });
    await expect(signIn()).rejects.toThrow(`cannot set "${name}"`);
  });
});

describe("a refresh", () => {
  test("repeats the scopes that were granted, and keeps a refresh token that is not replaced", async () => {
    const token = ({ code }, tokens) => [200, { ...tokens, scope: "read more", refresh_token: code && "first" }];
    const { signIn, callAfterExpiry, tokenRequests } = await mockIssuer({ token });
    await signIn();
    expect([await callAfterExpiry(), await callAfterExpiry()]).toEqual([200, 200]);
    expect(tokenRequests[2]).toMatchObject({ refresh_token: "first", scope: "read more offline_access" });
  });

  test.each(["invalid_request", "invalid_scope"])("goes without them after %s", async (error) => {
    const { signIn, callAfterExpiry } = await mockIssuer({
      token: onRefresh(({ scope }) => scope && [400, { error }]),
    });
    await signIn();
    expect(await callAfterExpiry()).toBe(200);
  });

  test.each([
    [200, { error: "bad_refresh_token" }],
    [400, { error: "bad_refresh_token" }],
    [200, { ok: false, error: "invalid_refresh_token" }],
    [200, { ok: false, error: "token_expired" }],
    [200, { ok: false, error: "refresh_token_expired" }],
    [403, { error: "invalid_grant" }],
    [400, { error: "interaction_required" }],
    [400, { error_code: "refresh_token_not_found", msg: "Not found" }],
    [401, { message: "Unauthorized" }],
  ])("that gets %i %j ends the sign-in", async (...refusal) => {
    const { signIn, callAfterExpiry, tokenRequests } = await mockIssuer({ token: onRefresh(() => refusal) });
    await signIn();
    await expect(callAfterExpiry()).rejects.toThrow("it needs an OAuth sign-in");
    const { length } = tokenRequests;
    await expect(callAfterExpiry()).rejects.toThrow("it needs an OAuth sign-in");
    expect(tokenRequests).toHaveLength(length);
  });

  test.each([
    [400, { error: "temporarily_unavailable" }],
    [200, { ok: false, error: "ratelimited" }],
    [200, { ok: false, error: "fatal_error" }],
    [429, { error: "quota" }],
    [400, "<html>"],
    [502, {}],
  ])("that gets %i %j is tried again later", async (...failure) => {
    const answers = [failure];
    const { signIn, callAfterExpiry } = await mockIssuer({ token: onRefresh(() => answers.pop()) });
    await signIn();
    await expect(callAfterExpiry()).rejects.toThrow("no OAuth token could be had");
    expect(await callAfterExpiry()).toBe(200);
  });
});
