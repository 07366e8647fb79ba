import { expect, test } from "vitest";
import { callTool, ToolError } from "../src/index.ts";
import { maskError, maskFailure, maskSecrets, newCallRecord, rememberSecrets } from "../src/internal.ts";

/** `<NAME>` stands for the mask of NAME. */
const withMasks = (text) => text.replace(/<([\w.-]+)>/g, "[masked-secret:$1]");

test.each([
  ["GITHUB_PAT", "github_pat_11abc", "github_pat_11abc", "<GITHUB_PAT>"],
  ["PGPASSWORD", "two words, 1 comma", "two words, 1 comma", "<PGPASSWORD>"],
  ["stripeKeyProd", "sk_live_0123456789ab", "sk_live_0123456789ab", "<stripeKeyProd>"],
  ["AWS_SECRET_ACCESS_KEY", "/wJalrX/K7MDENG", "/wJalrX/K7MDENG", "<AWS_SECRET_ACCESS_KEY>"],
  ["Authorization", "Bearer abc.def-1", "Bearer abc.def-1", "Bearer <Authorization>"],
  ["Authorization", `Basic ${btoa("ada:basic-pw1")}`, "ada basic-pw1", "ada <Authorization>"],
  ["Cookie", "sid=cookie-one; theme=dark", "cookie-one dark", "<Cookie> dark"],
  ["DB", "postgres://app:p%40ss/w0rd@db/shop", "app:p%40ss/w0rd@db p@ss/w0rd", "app:<DB.password>@db <DB.password>"],
  ["DB", "Server=db;User Id=app;Password='pw;one-1'", "db app pw;one-1", "db app <Password>"],
  ["url", "https://a.example/mcp?team=acme-corp&api_key=q%2Bkey-1", "acme-corp q+key-1", "acme-corp <api_key>"],
  ["HOOK_URL", "https://a.example/T01/aB3dE6gH9jK2mN5pQ8", "T01/aB3dE6gH9jK2mN5pQ8", "T01/<HOOK_URL>"],
  [
    "HEADERS",
    '{"Authorization":"Bearer ntn_1234","Version":"2022-06-28"}',
    "ntn_1234 2022-06-28",
    "<Authorization> 2022-06-28",
  ],
  ["-c", "serve --verbose --api-key line-key-1 /data", "line-key-1 /data", "<api-key> /data"],
  ["--header", "X-Api-Key: header-key-1", "header-key-1", "<X-Api-Key>"],
  ["X-Custom", "Zx81Kq0Lm27Vb55Tn", "Zx81Kq0Lm27Vb55Tn", "<X-Custom>"],
  [
    "privateKey",
    "-----BEGIN KEY-----\nMIIEvQIBADAN\nBgkqhkiG9w0B\n-----END KEY-----",
    "2: BgkqhkiG9w0B",
    "2: <privateKey>",
  ],
])("the setting %s=%j has a secret", (name, value, text, shown) => {
  rememberSecrets({ [name]: value });
  expect([maskSecrets(text), maskFailure(text)]).toEqual([withMasks(shown), withMasks(shown)]);
});

test.each([
  ["X-Tenant", "acme-corp"],
  ["X-Tenant", "550e8400-e29b-41d4-a716-446655440000"],
  ["DRIVE_FOLDER_ID", "1BxiMVs0XRA5nFMdKvBdBZjgm"],
  ["JIRA_PROJECT_KEY", "PLATFORM-2"],
  ["AUTH_MODE", "service-account"],
  ["AUTH", "False"],
  ["Authorization", "Basic "],
  ["DB", "mongodb://db/shop?authMechanism=SCRAM-SHA-256"],
  ["X-Auth-Email", "ada@example.com"],
  ["MAX_TOKENS", "100000"],
  ["GOOGLE_APPLICATION_CREDENTIALS", "/home/ada/key.json"],
  ["TOKEN_ENDPOINT", "https://auth:8443/oauth/token"],
  ["PWD", "/srv"],
  ["--no-auth", "my-database"],
  ["MODEL", "Meta-Llama-3-70B-Instruct"],
  ["DB", "postgres://postgres:postgres@localhost"],
  ["PATH", Array.from({ length: 200 }, (_, index) => `/opt/${index}/bin`).join(":")],
])("the setting %s has none", (name, value) => {
  expect(rememberSecrets({ [name]: value })).toEqual([]);
});

test("a secret that could be a word or an id is masked only in errors, and only as a whole word", () => {
  rememberSecrets({ API_KEY: "sesame", url: "https://a.example/0123456789abcdef0123/mcp" });
  const text = "sesame sesames 0123456789abcdef0123";
  expect([maskSecrets(text), maskFailure(text)]).toEqual([text, withMasks("<API_KEY> sesames <url>")]);
});

const KEY = 'ké/y+"0 123456789abcdef';

test.each([
  ["an address", encodeURIComponent(KEY)],
  ["a form", String(new URLSearchParams({ "": KEY })).slice(1)],
  ["JSON", JSON.stringify(KEY).slice(1, -1)],
  ["PHP's JSON", 'k\\u00e9\\/y+\\"0 123456789abcdef'],
  ["JSON within JSON", JSON.stringify(JSON.stringify(KEY)).slice(3, -3)],
  ["a text that ends early", KEY.slice(0, 14)],
])("a secret is found in %s", (_, spelling) => {
  rememberSecrets({ KEY });
  expect(maskSecrets(`(${spelling}`)).toBe(withMasks("(<KEY>"));
});

test("a secret is found before a cut, and after any user name in base64", () => {
  rememberSecrets({ KEY });
  expect(maskSecrets(`${KEY.slice(0, 20)}[… 3 characters left out]`)).toBe(withMasks("<KEY>[… 3 characters left out]"));
  for (const user of ["a", "ab", "abc"])
    expect(maskSecrets(Buffer.from(`${user}:${KEY}`).toString("base64"))).toMatch(
      /^\w{2,6}\[masked-secret:KEY\].{0,3}$/,
    );
});

test("the shortest secret is found at every place", () => {
  rememberSecrets({ KEY: "seven-7" });
  for (let before = 0; before < 9; before++)
    expect(maskSecrets(`${".".repeat(before)}seven-7seven-7`)).toBe(withMasks(`${".".repeat(before)}<KEY><KEY>`));
});

test("of secrets that begin alike, the longest that is there is masked", () => {
  rememberSecrets({ A_KEY: "alike-1", B_KEY: "alike-1-b", C_KEY: "alike-1-c" });
  expect(maskSecrets("alike-1-b alike-1-d alike-1-a alike-2")).toBe(withMasks("<B_KEY> <A_KEY>-d <A_KEY>-a alike-2"));
});

test("renewed tokens push out only the oldest of their own name", () => {
  rememberSecrets({ LASTING_KEY: "lasting-1" });
  for (let index = 0; index <= 5000; index++) rememberSecrets({ token: `t-${index}-renewed` });
  expect(maskSecrets("t-0-renewed t-1-renewed lasting-1")).toBe(withMasks("t-0-renewed <token> <LASTING_KEY>"));
});

test("only what holds a secret is copied, and media stays valid", () => {
  rememberSecrets({ KEY });
  const image = { type: "image", mimeType: "image/png", data: Buffer.from(KEY).toString("base64") };
  const value = { clean: [{ id: 2n ** 60n }], image, rows: [{ [KEY]: KEY }] };
  const masked = maskSecrets(value);
  expect(masked.rows).toEqual([{ "[masked-secret:KEY]": "[masked-secret:KEY]" }]);
  expect([masked.clean === value.clean, masked.image === image, value.rows[0][KEY]]).toEqual([true, true, KEY]);
});

test.each([
  ["mysql://app:secret@db:3306/shop failed", "mysql://app:<password>@db:3306/shop failed"],
  ["redis://:p@ss/word@cache", "redis://:<password>@cache"],
  ["postgres://app:12345@db", "postgres://app:<password>@db"],
  ["https://ghp_0123456789abcdefghij@github.com/a/b", "https://<password>@github.com/a/b"],
  ["jdbc:oracle:thin:app/secret@db:1521", "jdbc:oracle:thin:app/<password>@db:1521"],
  ["Server=db;Password=s3cret;Pooling=true", "Server=db;Password=<Password>;Pooling=true"],
  ["GET /v1?api_key=abc123&page=2", "GET /v1?api_key=<api_key>&page=2"],
  ['bad config {"user":"app","password": "two words"}', 'bad config {"user":"app","password": "<password>"}'],
  ['"{\\"password\\":\\"two words\\"}"', '"{\\"password\\":\\"<password>\\"}"'],
  ["{ user: 'app', password: 'two words' }", "{ user: 'app', password: '<password>' }"],
  ["sent Bearer eyJhbGci.x-y_z", "sent Bearer <token>"],
  ["sent authorization: token ghp_0123456789", "sent authorization: token <authorization>"],
  ["X-Api-Key: sk-0123456789 was refused", "X-Api-Key: <X-Api-Key> was refused"],
  ["Command failed: sync --api-key k-12345 --all", "Command failed: sync --api-key <api-key> --all"],
])("an error loses the credential in %s, and a result keeps it", (text, shown) => {
  expect([maskFailure(text), maskFailure(maskFailure(text))]).toEqual([withMasks(shown), withMasks(shown)]);
  expect(maskSecrets(text)).toBe(text);
});

test.each([
  "http://localhost:4873/@scope/name is gone",
  "https://example.com/users/ada@example.com",
  "ssh://git@github.com/a/b",
  "The password must have 8 characters.",
  "Bearer authentication is required.",
  'Bearer resource_metadata="https://a.example/meta"',
  "password: too short",
  '{"password":"must have 8 characters","key":"PROJ-1234"}',
  "x-api-key: required",
  "page_token=abc has expired",
  "Unexpected token: '}'",
  "Pass --token to sign in",
])("the error %s stays as it is", (message) => {
  expect(maskFailure(message)).toBe(message);
});

test("an error is copied only if it or its data holds a secret", () => {
  const leaking = new ToolError("Down", { effect: "none", data: new Map([["apiKey", "s3cret"]]) });
  expect(maskError(leaking)).toMatchObject({
    message: "Down",
    effect: "none",
    data: { apiKey: "[masked-secret:apiKey]" },
  });
  const clean = new ToolError("Down", { data: { id: 2n ** 60n, at: new Date(0) } });
  expect(maskError(clean)).toBe(clean);
});

test.each(["A=1\nKEY=[masked-secret:KEY]\n", "https://a.example/?key=%5Bmasked-secret%3AKEY%5D"])(
  "a call with the mask in %j is not sent",
  async (text) => {
    const tool = { name: "write", execute: () => expect.unreachable() };
    const record = newCallRecord("1", tool, { files: [{ text }] });
    await callTool(tool, record, { check: (data) => ({ success: true, data }) });
    expect(record).toMatchObject({ status: "invalid", error: expect.stringContaining("mask of the secret KEY") });
  },
);
