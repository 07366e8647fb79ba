const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const array = (items) => ({ type: "array", items });
const [string, number, boolean] = ["string", "number", "boolean"].map((type) => ({ type }));

const issue = object({ id: number, title: string, labels: array(object({ name: string })), created: string });
const pull = object({ ...issue.properties, merged: boolean });

export const tools = [
  { name: "add", inputSchema: object({ a: number, b: number }), outputSchema: number },
  { name: "untyped", inputSchema: object({ value: {} }, []) },
  { name: "ping", inputSchema: object({}), outputSchema: object({ meta: { type: "object" } }) },
  {
    namespace: "fs",
    name: "read-text-file",
    inputSchema: object({ path: string, mode: { enum: ["a", "b"] }, head: number }, ["path"]),
    outputSchema: object({ content: string }),
  },
  { namespace: "fs", name: "list", inputSchema: object({ path: string }), outputSchema: array(string) },
  {
    namespace: "git-hub",
    name: "list_issues",
    inputSchema: object({ state: { enum: ["open", "closed"] }, since: string, cursor: string, page: number }, []),
    outputSchema: object({ issues: array(issue), nextCursor: { type: ["string", "null"] } }, ["issues"]),
  },
  { namespace: "git-hub", name: "list_pulls", inputSchema: object({}), outputSchema: array(pull) },
  {
    namespace: "git-hub",
    name: "list_users",
    inputSchema: object({}),
    outputSchema: array(object({ login: string })),
  },
  {
    namespace: "git-hub",
    name: "label",
    inputSchema: object(
      {
        id: number,
        labels: array(string),
        changes: array(object({ op: { enum: ["add", "remove"] }, name: string })),
        headers: { type: "object", additionalProperties: string },
      },
      ["id"],
    ),
  },
  {
    name: "draw",
    inputSchema: object({
      shape: {
        anyOf: [
          object({ kind: { const: "circle" }, radius: number }),
          object({ kind: { const: "box" }, side: number }),
        ],
      },
    }),
    outputSchema: {
      anyOf: [object({ ok: { const: true }, url: string }), object({ ok: { const: false }, reason: string })],
    },
  },
];
