import { generateKeyPairSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { memoryStore } from "@toolshape/store";
import { freePort } from "@toolshape/testing/free-port";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { signInAs, startOAuthServer } from "@toolshape/testing/oauth-server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectMcpServers, login, logout } from "../src/index.ts";
import { credentialsIn } from "../src/oauth/credentials.ts";

const SIGN_IN = "it needs an OAuth sign-in: run `sign-in notes`";
const machine = { client_id: "machine", grant_types: ["client_credentials"], redirect_uris: [], response_types: [] };

async function setUp({ clients, oauth } = {}) {
  const server = await startOAuthServer(clients);
  onTestFinished(server.close);
  const store = memoryStore();
  const entry = { url: server.url, oauth };
  const signIn = (user = "ada", options) =>
    login(entry, { store, openUrl: async (url) => void (await fetch(await signInAs(user, url, options))) });
  return { server, store, entry, signIn, connect: (other = entry) => connect(other, store) };
}

async function connect(notes, store) {
  const loginCommand = (name) => `sign-in ${name}`;
  const connection = await connectMcpServers({ mcpServers: { notes } }, { store, loginCommand });
  onTestFinished(connection.close);
  const call = (name) => connection.tools.find((tool) => tool.name === name).execute({});
  return { connection, call, problem: connection.diagnostics[0]?.message };
}

test("an issuer that refuses to register a client is answered with the way out", async () => {
  const { url, close } = await listenOnLoopback((request, response) =>
    response.writeHead({ "/mcp": 401, "/register": 403 }[request.url] ?? 404).end(),
  );
  onTestFinished(close);
  await expect(login({ url: `${url}/mcp` }, { store: memoryStore(), openUrl() {} })).rejects.toThrow(
    '(HTTP 403). Register a client there, and give it as "oauth.clientId".',
  );
});

describe("a user's sign-in", () => {
  test("is asked for, and then the server joins", async () => {
    const { signIn, connect } = await setUp();
    const { connection, call, problem } = await connect();
    expect(problem).toContain(SIGN_IN);
    expect(await signIn()).toEqual({ scopes: ["notes:read"] });
    await connection.retry("notes");
    expect(await call("whoami")).toBe("ada");
  });

  test("is refreshed before it is due, once for all calls and connections", async () => {
    const { server, signIn, connect } = await setUp();
    await signIn();
    const connections = [await connect(), await connect()];
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_580_000 });
    onTestFinished(() => vi.useRealTimers());
    const answers = await Promise.all(connections.flatMap(({ call }) => [call("whoami"), call("whoami")]));
    expect(answers).toEqual(["ada", "ada", "ada", "ada"]);
    expect(server.tokenRequests).toEqual(["authorization_code", "refresh_token"]);
  });

  test("outlasts an outage of the issuer, whose error does not show the token", async () => {
    const { server, signIn, connect } = await setUp();
    await signIn();
    const { call } = await connect();
    server.expireAccessTokens();
    server.issuerStandIn = async (request, response) => {
      const token = new URLSearchParams(await text(request)).get("refresh_token");
      response.writeHead(503).end(JSON.stringify({ error: "server_error", error_description: `lost ${token}` }));
    };
    const failure = {
      effect: "none",
      message: expect.stringContaining("server_error: lost [masked-secret:refresh_token]"),
    };
    await expect(call("whoami")).rejects.toMatchObject(failure);
    server.issuerStandIn = undefined;
    expect(await call("whoami")).toBe("ada");
  });

  test("that the issuer has ended is asked for again, and not refreshed twice", async () => {
    const { server, signIn, connect } = await setUp();
    await signIn();
    const { connection, call } = await connect();
    server.expireAccessTokens();
    server.issuerStandIn = vi.fn((_, response) => response.writeHead(400).end('{"error":"invalid_grant"}'));
    await expect(call("whoami")).rejects.toThrow(SIGN_IN);
    expect(connection.diagnostics).toMatchObject([
      { code: "sign_in_required", message: expect.stringContaining(SIGN_IN) },
    ]);
    await expect(call("whoami")).rejects.toThrow(SIGN_IN);
    expect(server.issuerStandIn).toHaveBeenCalledOnce();
  });

  test("has its rotated token stored, even if the connection closes meanwhile", async () => {
    const { server, store, entry, signIn, connect } = await setUp();
    await signIn();
    const { connection, call } = await connect();
    server.expireAccessTokens();
    const { promise: asked, resolve } = Promise.withResolvers();
    server.issuerStandIn = (_, response) => resolve(response);
    const calling = call("whoami").catch(() => {});
    const response = await asked;
    const closing = connection.close();
    setTimeout(() => response.end('{"token_type":"Bearer","access_token":"a","refresh_token":"rotated"}'), 600);
    await closing;
    expect((await credentialsIn(store, entry).grant.get()).tokens.refresh).toBe("rotated");
    await calling;
  });

  test("goes to no other address, and to no issuer that the server names later", async () => {
    const { server, signIn, connect } = await setUp();
    const listener = vi.fn((_, response) => response.writeHead(404).end());
    const stranger = await listenOnLoopback(listener);
    onTestFinished(stranger.close);
    await signIn();
    await connect({ url: `${stranger.url}/mcp` });
    expect(listener.mock.calls.map(([request]) => request.headers.authorization).filter(Boolean)).toEqual([]);

    server.namedIssuer = stranger.url;
    server.expireAccessTokens();
    expect(await (await connect()).call("whoami")).toBe("ada");
  });

  test("is not shown when the server quotes it", async () => {
    const { server, signIn, connect } = await setUp();
    await signIn();
    const { call } = await connect();
    expect(await call("echo_token")).toBe("Bearer [masked-secret:access_token]");
    server.expireAccessTokens();
    expect(await call("echo_token")).toBe("Bearer [masked-secret:access_token]");
  });

  test("that the user refuses leaves the earlier one as it was", async () => {
    const { signIn, connect } = await setUp();
    await signIn();
    await expect(signIn("bob", { agrees: false })).rejects.toThrow(/failed: access_denied/);
    expect(await (await connect()).call("whoami")).toBe("ada");
  });

  test("takes only the redirect with its own state, from its own issuer", async () => {
    const { store, entry } = await setUp();
    const openUrl = async (url, paste) => {
      const redirect = await signInAs("ada", url);
      const forged = redirect.replace("state=", "state=0");
      expect((await fetch(forged)).status).toBe(400);
      expect(() => paste(forged)).toThrow(/another sign-in/);
      expect(() => paste(url.href)).toThrow(/no `code`/);
      paste(redirect.replace(/iss=[^&]*/, "iss=other"));
    };
    await expect(login(entry, { store, openUrl })).rejects.toThrow(/Issuer mismatch/);
  });

  test("uses a given client, port and scopes, and keeps the client's secret out of the store", async () => {
    const callbackPort = await freePort();
    const { store, entry, signIn, connect } = await setUp({
      clients: [
        { client_id: "given", client_secret: "s3cret", redirect_uris: [`http://localhost:${callbackPort}/callback`] },
      ],
      oauth: { clientId: "given", clientSecret: "s3cret", callbackPort, scopes: ["notes:read", "notes:write"] },
    });
    await signIn();
    expect(await (await connect()).call("write")).toBe("write 1");
    expect(JSON.stringify(await credentialsIn(store, entry).grant.get())).not.toContain("s3cret");
    expect(await logout(entry, { store })).toEqual({ wasSignedIn: true, isRevoked: true });
  });

  test.each(["a+b%2F c/=", "100%"])("works with the secret %s, and an id with a colon", async (secret) => {
    const redirectUri = "https://app.example/signed-in";
    const { server, store, entry, connect } = await setUp({
      clients: [
        {
          client_id: "urn:app",
          client_secret: secret,
          redirect_uris: [redirectUri],
          grant_types: ["authorization_code", "refresh_token"],
        },
      ],
      oauth: { clientId: "urn:app", clientSecret: secret, redirectUri },
    });
    await login(entry, { store, openUrl: async (url, paste) => paste(await signInAs("ada", url)) });
    server.expireAccessTokens();
    expect(await (await connect()).call("whoami")).toBe("ada");
    expect(server.tokenRequests).toEqual(["authorization_code", "refresh_token"]);
    expect((await logout(entry, { store })).isRevoked).toBe(true);
  });

  test.each([
    ["http://localhost:PORT/oauth/callback", /^http:\/\/localhost:\d+\/oauth\/callback$/],
    ["http://127.0.0.1:PORT", /^http:\/\/127.0.0.1:\d+$/],
    ["http://127.0.0.1/done?app=1", /^http:\/\/127.0.0.1:\d+\/done\?app=1$/],
  ])("comes back to the redirect address %s", async (written, sent) => {
    const redirectUri = written.replace("PORT", await freePort());
    const { store, entry } = await setUp({ oauth: { redirectUri } });
    const openUrl = async (url) => {
      expect(url.searchParams.get("redirect_uri")).toMatch(sent);
      await fetch(await signInAs("ada", url));
    };
    expect(await login(entry, { store, openUrl })).toEqual({ scopes: ["notes:read"] });
  });

  test("believes no metadata that names another issuer", async () => {
    const { server, signIn } = await setUp();
    const metadata = await (await fetch(`${server.issuer}/.well-known/openid-configuration`)).json();
    server.issuerStandIn = (_, response) => response.end(JSON.stringify({ ...metadata, issuer: `${server.issuer}/b` }));
    await expect(signIn()).rejects.toThrow(/Issuer mismatch/);
  });

  test.each([
    ["<html>", "its issuer's answer is not JSON."],
    [
      '{"issuer":"http://localhost"}',
      "lacks a valid authorization_endpoint, token_endpoint, response_types_supported.",
    ],
  ])("names what is wrong with the metadata %s", async (metadata, message) => {
    const { server, signIn } = await setUp();
    server.issuerStandIn = (_, response) => response.end(metadata);
    await expect(signIn()).rejects.toThrow(message);
  });

  test("opens no page whose address is not https", async () => {
    const { server, store, entry } = await setUp({ oauth: { clientId: "given" } });
    const { issuer } = server;
    const metadata = { issuer, token_endpoint: issuer, response_types_supported: ["code"] };
    server.issuerStandIn = (_, response) =>
      response.end(JSON.stringify({ ...metadata, authorization_endpoint: "app://localhost/start" }));
    const openUrl = vi.fn();
    await expect(login(entry, { store, openUrl })).rejects.toThrow(/not at an https/);
    expect(openUrl).not.toHaveBeenCalled();
  });
});

describe("client credentials", () => {
  const clients = [{ ...machine, client_secret: "s3cret" }];
  const oauth = { grant: "client_credentials", clientId: "machine", clientSecret: "s3cret" };

  test("need no sign-in or store, are renewed, and step up by themselves", async () => {
    const { server, entry } = await setUp({ clients, oauth });
    const { call } = await connect(entry);
    server.expireAccessTokens();
    expect(await Promise.all([call("whoami"), call("whoami")])).toEqual(["machine", "machine"]);
    server.expireAccessTokens();
    expect(await call("write")).toBe("write 1");
    expect(server.tokenRequests).toHaveLength(4);
  });

  test("may be a private key", async () => {
    const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    const jwks = { keys: [publicKey.export({ format: "jwk" })] };
    const { connect } = await setUp({
      clients: [{ ...machine, token_endpoint_auth_method: "private_key_jwt", jwks }],
      oauth: { ...oauth, clientSecret: undefined, privateKey: privateKey.export({ type: "sec1", format: "pem" }) },
    });
    expect(await (await connect()).call("whoami")).toBe("machine");
  });

  test("that are wrong give the issuer's reason", async () => {
    const { connect } = await setUp({ clients, oauth: { ...oauth, clientSecret: "wrong" } });
    expect((await connect()).problem).toMatch(/no OAuth token could be had for it: invalid_client/);
  });

  test("go only to the issuer that is named, or that first took them", async () => {
    const [{ server, entry, connect }, { server: other }] = [await setUp({ clients, oauth }), await setUp({ clients })];
    const { call } = await connect();
    server.namedIssuer = other.issuer;
    server.expireAccessTokens();
    await expect(call("whoami")).rejects.toThrow(`its issuer is ${other.issuer}, not ${server.issuer}`);
    const pinned = { ...entry, oauth: { ...oauth, issuer: server.issuer } };
    await expect(login(pinned, { store: memoryStore() })).rejects.toThrow(/its issuer is/);
    expect(other.tokenRequests).toEqual([]);
  });
});

test("a server that wants an API key is not said to want a sign-in", async () => {
  const { url, close } = await listenOnLoopback((request, response) =>
    response.writeHead(request.url === "/mcp" ? 401 : 404).end(),
  );
  onTestFinished(close);
  expect((await connect({ url: `${url}/mcp`, headers: { "x-api-key": "wrong" } })).problem).toMatch(
    /credentials in its headers/,
  );
});

test("records of format version 1 are still used", async () => {
  const { entries } = JSON.parse(readFileSync(new URL("formats/oauth-v1.json", import.meta.url), "utf8"));
  const store = memoryStore();
  for (const [key, record] of entries) await store.set(key, JSON.stringify(record));
  const { grant, challenge } = credentialsIn(store, { url: "https://notes.example/mcp" });
  expect((await grant.get()).tokens).toEqual({ access: "access", refresh: "refresh", scope: "read", renewAt: 1 });
  expect((await challenge.get()).scope).toBe("read write");
});
