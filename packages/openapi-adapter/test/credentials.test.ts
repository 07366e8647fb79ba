import { expect, test } from "vitest";
import { documentOf, startApi } from "./pet-api.ts";
import { call, read } from "./support.ts";

const headers = { "X-Api-Key": "header/secret", Authorization: "Bearer bearer-secret", cookie: "id=cookie-secret" };

async function serve(operation = { get: {} }) {
  const api = await startApi();
  const [tool] = read(documentOf({ "/a": operation }), { baseUrl: `${api.url}?key=query-secret`, headers }).tools;
  return { api, tool };
}

test("what is configured is not the model's to give", async () => {
  const parameters = [
    { name: "x-api-key", in: "header", required: true },
    { name: "key", in: "query", required: true },
    { name: "theme", in: "cookie" },
  ];
  const { api, tool } = await serve({ get: { parameters } });
  expect(Object.keys(tool.parameters.properties)).toEqual(["cookie"]);
  await tool.execute({ cookie: { theme: "a; id=2" } });
  expect(api.requests).toMatchObject([
    {
      line: "GET /a?key=query-secret",
      headers: { "x-api-key": "header/secret", cookie: "id=cookie-secret; theme=a%3B%20id%3D2" },
    },
  ]);
});

test.each([
  ["get", 302],
  ["post", 307],
  ["post", 303],
])("nothing configured follows a %s to another origin on %i, or back from there", async (method, status) => {
  const { api, tool } = await serve({ [method]: {} });
  const other = await startApi();
  const back = { location: `${api.url}/back` };
  const away = { location: `${other.url}/b?key=query-secret&token=header%2Fsecret&signature=a%2fb` };
  api.answerWith((response, { url }) => (url === "/back" ? response.end() : response.writeHead(status, away).end()));
  other.answer(307, "", undefined, back);
  expect((await call(tool)).status).toBe("completed");
  expect(other.requests[0].line).toMatch(/ \/b\?signature=a%2fb$/);
  expect(JSON.stringify([other.requests, api.requests[1]])).not.toContain("secret");
});

test("all of it follows a redirect within the origin", async () => {
  const { api, tool } = await serve();
  api.answerWith((response, { url }) =>
    (url.startsWith("/a") ? response.writeHead(301, { location: "/b" }) : response).end(),
  );
  await tool.execute({});
  expect(api.requests[1]).toMatchObject({ line: "GET /b?key=query-secret", headers: { "x-api-key": "header/secret" } });
});

test("an operation on another server is called without the headers, and that is reported", async () => {
  const [api, other] = await Promise.all([startApi(), startApi()]);
  const document = { ...documentOf({ "/a": { get: { servers: [{ url: other.url }] } } }), servers: [{ url: api.url }] };
  const { tools, messages } = read(document, { headers });
  await tools[0].execute({});
  expect(messages).toEqual([expect.stringContaining(`GET /a goes to ${other.url}, so it is sent without`)]);
  expect(JSON.stringify(other.requests[0])).not.toContain("secret");

  await read(document, { headers, baseUrl: api.url }).tools[0].execute({});
  expect([api.requests.length, other.requests.length]).toEqual([1, 1]);
});

test.each([200, 401])("no error or note repeats it on %i", async (status) => {
  const { api, tool } = await serve();
  const echo = { error: "header/secret, bearer-secret and cookie-secret are wrong", url: "/a?k=header%2Fsecret" };
  api.answer(status, status === 200 ? {} : echo, undefined, { link: '</a?key=query-secret&page=2>; rel="next"' });
  const failure = await tool.execute({}).catch(({ message, data }) => [message, data]);
  const { error, attached } = await call(tool);
  const told = JSON.stringify([error, attached.content, failure]);
  expect(told).toContain("key=[masked-secret:key]&page=2");
  expect(told).not.toMatch(/secret(?!:)/);
});

test("an ordinary header's value is no secret", async () => {
  const api = await startApi();
  const [tool] = read(documentOf({ "/a": { post: {} } }), {
    baseUrl: api.url,
    headers: { "X-Tenant": "acme-corp" },
  }).tools;
  api.answer(201, {}, undefined, { location: "/tenants/acme-corp/items/7" });
  expect((await call(tool)).attached.content).toEqual([{ type: "text", text: "Location: /tenants/acme-corp/items/7" }]);
});

test("nor does the refusal of a faulty header or base URL", () => {
  const refusal = (options) => expect(() => read(documentOf({}), options));
  refusal({ headers: { key: "a\nsecret" } }).toThrow(
    /^The header "key" has a name or value that HTTP does not allow.$/,
  );
  for (const baseUrl of ["127.0.0.1:80", "http://me:secret@127.0.0.1"])
    refusal({ baseUrl }).toThrow(/^The base URL [^@]*$/);
});
