import { maskFailure } from "@toolshape/schema-ast/internal";
import { expect, it } from "vitest";
import { rememberSecretsOf } from "../src/config/secrets.ts";

const url = "https://notes.test/mcp";

// Each has a secret of its own, since the process remembers them all.
it.each([
  ["0123456789abcdef", { args: [`--url=${url}?a=1&k=0123456789abcdef`] }],
  ["anchovy", { args: ["postgres://me:anchovy@one,two/db"] }],
  ["barbel", { args: ["-H", "X-Api-Key: barbel"] }],
  ["catfish", { args: ["--header", "Authorization:Bearer catfish"] }],
  ["dorado", { args: ["-c", 'curl -H "X-Tenant: acme" --api-key dorado'] }],
  ["flounder", { args: ["--config", '{"apiKey":"flounder"}'] }],
  ["grouper", { args: ["run", "-e", "GITHUB_PAT=grouper"] }],
  ["haddock", { env: { PEM: "-----BEGIN PRIVATE KEY-----\nhaddock\n-----END PRIVATE KEY-----" } }],
  ["eyJhbGc.eyJzdWI.c2ln", { env: { SERVICE_ROLE: "eyJhbGc.eyJzdWI.c2ln" } }],
  ["/lamprey", { env: { MYSQL_PWD: "/lamprey" } }],
  ["marlin/1", { url: `${url}?key=marlin%2F1` }],
  ["pollock", { url, oauth: { clientSecret: "pollock" } }],
])("%s is a secret of the entry %j", (secret, keys) => {
  rememberSecretsOf("url" in keys ? keys : { command: "x", ...keys });
  expect(maskFailure(`${secret} is wrong`)).toMatch(/^\[masked-secret:[\w.-]+\] is wrong$/);
});

it("any pair of an address's query is masked in a failure, but not its value alone", () => {
  rememberSecretsOf({ url: `${url}?k=word&api-version=2025` });
  expect(maskFailure("No word from /mcp?k=word&api-version=2025")).toBe(
    "No word from /mcp?[masked-secret:k]&api-version=2025",
  );
});

it("leaves the rest of a message readable", () => {
  const args = ["-y", "notes-server", url, "-H", "X-Tenant: acme-corp", "--port", "30000", "/srv/notes"];
  rememberSecretsOf({ command: "npx", args, env: { PWD: "/srv/notes", OLDPWD: "/srv/" } });
  const message = `notes-server: cannot reach ${url} for acme-corp on 30000 from /srv/notes`;
  expect(maskFailure(message)).toBe(message);
});
