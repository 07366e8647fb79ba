import { memoryStore } from "@toolshape/store";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { IssuerClient } from "../src/team/issuer-client.ts";
import { Members } from "../src/team/members.ts";
import { siteAt } from "../src/team/options.ts";
import { PersonalKeys } from "../src/team/personal-keys.ts";
import { Sessions } from "../src/team/sessions.ts";
import member from "./stored/member-1.json" with { type: "json" };
import sample from "./stored/team-1.json" with { type: "json" };

const KEY = `tsk_${"0".repeat(64)}_EEcQ62eHD26gmQcHL8gotrli01BcWanjBNdO8zsdfwg`;
const ANN = { sub: "ann", groups: ["managers"] };

test("personal keys, sessions, members and the console's client of version 1 open", async () => {
  const store = memoryStore();
  for (const [key, text] of Object.entries(sample)) await store.set(key, text);
  const issuer = {
    metadata: { issuer: "https://login.example.com", authorization_endpoint: "https://login.example.com/authorize" },
  };
  const site = siteAt("https://tools.example.com");
  const client = new IssuerClient({ store }, issuer, site);
  const members = new Members(store, client);
  const sessions = new Sessions({ store, site, issuer, client, members });
  const keys = new PersonalKeys(store, members);

  expect(await keys.verify(KEY)).toMatchObject(ANN);
  const headers = { cookie: `__Host-toolshape=${"2".repeat(32)}` };
  expect(await sessions.personOf(new Request(site.console, { headers }))).toMatchObject(ANN);
  const app = new Hono().get("/", async (context) => context.text(`${await sessions.begin(context, "")}`));
  expect(await (await app.request("/")).text()).toContain("client_id=registered-console");

  for (const [key, text] of Object.entries(member)) await store.set(key, text);
  expect(await keys.verify(KEY)).toMatchObject({ sub: "ann", groups: ["interns"] });
  expect(await members.isRenewable({ ...ANN, iss: issuer.metadata.issuer })).toBe(true);
});
