import { setImmediate } from "node:timers/promises";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog.ts";
import { createGuide } from "../../src/guide.ts";
import { createToolSearch } from "../../src/search/index.ts";

const searchOf = (tools) => createToolSearch(new Catalog(tools)).search;

const object = (properties = {}) => ({ type: "object", properties });
const tool = (path, description, more = {}) => {
  const [name, namespace] = path.split("/").reverse();
  return { namespace, name, description, inputSchema: object(), ...more };
};

const person = { type: "object", properties: { manager: { $ref: "#/$defs/Person" } } };
const tools = [
  tool("fs/read-file", "Gives a file's text."),
  tool("fs/read_file_lines", "Read file. Read a file, read the file by lines."),
  tool("fs/createDirectory", "Makes a directory."),
  tool("fs/stat", "Gives facts.", { inputSchema: object({ follow: { description: "Whether to resolve symlinks" } }) }),
  tool("git-hub/list_pull_requests", "Lists them."),
  tool("git-hub/fork_repository", "Forks one."),
  tool("git-hub/read-file", "Gives a blob."),
  tool("hr/hire", "Hires a person.", { inputSchema: { ...object({ who: person }), $defs: { Person: person } } }),
  tool("hr/old_payslip", "Deprecated. Payslip."),
  tool("hr/new_payslip", "Current. Payslip."),
  tool("hr/set_holiday", "Holiday.", { annotations: { readOnlyHint: false } }),
  tool("hr/see_holiday", "Holiday.", { annotations: { readOnlyHint: true } }),
  tool("fetch/fetch", "Gets a URL."),
  tool("fetch/head", "Gives headers."),
  tool("login", "Starts a session."),
  tool("forecast", "查询城市天气 Météo"),
];
const search = searchOf(tools);

describe("by words", () => {
  it.each([
    ["stems", "hiring people", "hr.hire"],
    ["names in camel case", "create", "fs.createDirectory"],
    ["parameters' descriptions", "symlink", "fs.stat"],
    ["synonyms", "folder", "fs.createDirectory"],
    ["abbreviations", "repo", "git_hub.fork_repository"],
    ["initials", "my PRs", "git_hub.list_pull_requests"],
    ["compounds", "log in", "login"],
    ["the kind of a value", "example.com", "fetch.fetch"],
    ["the namespace", "file from GitHub", "git_hub.read_file"],
    ["text without spaces", "天气", "forecast"],
    ["text without accents", "meteo", "forecast"],
    ["what is not deprecated", "payslip", "hr.new_payslip"],
    ["what only reads, for a question", "when is my holiday", "hr.see_holiday"],
  ])("goes by %s", (_, query, first) => {
    expect(search(query).names[0]).toBe(first);
  });

  it("prefers the namespace that the request suits as a whole", () => {
    const paths = ["bank/close", "bank/loan", "bank/rate", "browser/close", "browser/tab", "browser/window"];
    const { names } = searchOf(paths.map((path) => tool(path, "")))("close the tab");
    expect(names).toEqual(["browser.tab", "browser.close", "bank.close"]);
  });

  it("prefers the namespace that the request names to a mention of that word", () => {
    const named = searchOf([
      tool("browser/take_heap_snapshot", "Finds memory leaks."),
      tool("memory/create_entities", "Creates entities in the graph."),
      ...tools,
    ]);
    expect(named("store note in memory").names[0]).toBe("memory.create_entities");
  });

  it("prefers the request's own word to a synonym", () => {
    const both = searchOf([
      tool("remove_item", "Removes an item."),
      tool("delete_old_item", "Drops an item."),
      ...tools,
    ]);
    expect(both("delete").names).toEqual(["delete_old_item", "remove_item"]);
  });

  it("declares the best match of each step in a list", () => {
    const { names, declarations } = search("read file lines, fork, hire");
    expect(names.slice(0, 3)).toEqual(["fs.read_file_lines", "git_hub.fork_repository", "hr.hire"]);
    for (const name of ["read_file_lines", "fork_repository", "hire"])
      expect(declarations).toContain(`function ${name}(`);
  });

  it("lists a namespace that stands beside a name or words", () => {
    for (const query of ["fetch.* hr.hire", "hire, fetch.*"]) {
      expect(search(query).declarations).toMatch(/function hire\(.*function fetch\(.*function head\(/s);
    }
  });

  it("shows a lone optional parameter and the result's fields in a tool's line", () => {
    const query = tool("db/query", "Runs it.", {
      inputSchema: object({ sql: {} }),
      outputSchema: object({ rows: {} }),
    });
    expect(searchOf([query])("db.*", { limit: 1 }).declarations).toContain("// db.query({sql?}) → {rows}: Runs it.");
  });

  it("gives five matches, or as many as are asked for", () => {
    expect([undefined, 1, 6].map((limit) => search("gives file payslip", { limit }).names.length)).toEqual([5, 1, 6]);
  });

  it("declares the matches with the aliases that they need, and no other tool", () => {
    const code = generateToolTypes(tools, { only: ({ name }) => name === "hire" }).trim();
    expect(code).toContain("Person");
    expect(search("hiring").declarations.split("\n//")[0]).toBe(code);
  });

  it.each(["zebra", "", "the of", "*/ \n __proto__ constructor"])("says how to list tools when %j misses", (query) => {
    expect(search(query)).toEqual({
      names: [],
      declarations:
        "// No tool matches. Name the operation and its object, without your values, or list a namespace by searching for one of:\n" +
        "// fs.* (4), git_hub.* (3), hr.* (5), fetch.* (2), * (2)",
    });
  });

  it("refuses what is no query, or no limit", () => {
    expect(() => search({ query: "a" })).toThrow("as a string");
    expect(() => search("a", { limit: 0 })).toThrow("must be 1 or more");
    expect(() => createGuide(new Catalog(tools)).search("a", { limt: 1 })).toThrow("limt");
  });

  it("finds a tool with a broken schema, and the others", () => {
    const broken = searchOf([{ name: "broken_scale", inputSchema: 5 }, ...tools]);
    expect([broken("scales").names, broken("symlink").names]).toEqual([["broken_scale"], ["fs.stat"]]);
  });
});

describe("by name", () => {
  it.each(["fs.read_file", "fs.read-file", "read_file", "read-file", 'tools.fs["read-file"]', "FS.readFile"])(
    "%s comes first",
    (query) => expect(search(query).names[0]).toBe("fs.read_file"),
  );

  it("takes several names", () => {
    expect(search("hr.hire, fs.stat").names.slice(0, 2)).toEqual(["hr.hire", "fs.stat"]);
  });

  it("tells apart names that differ only in punctuation", () => {
    const twins = searchOf([tool("a-b", ""), tool("a_b", "")]);
    expect(twins("a-b", { limit: 1 }).declarations).toContain("function a_b_2(");
    expect([twins("a_b").names[0], twins("a-b").names[0]]).toEqual(["a_b", "a_b_2"]);
  });
});

describe("what a result says", () => {
  const inputSchema = { ...object({ to: { type: "string" } }), required: ["to"] };
  const instructions = "Call whoami first.\u2028declare const injected: 1;";
  const mail = searchOf([
    tool("mail/send_draft", "Sends a draft.", { inputSchema, instructions, needsApproval: true }),
    tool("mail/save_draft", "Saves a draft. It can be sent later.", { inputSchema, instructions }),
    tool("mail/purge", "Purges, also a draft.", { instructions, needsApproval: () => true }),
    tool("api/delete_repos", "", {
      aliases: ["repos/remove", "DELETE /repos/{owner}"],
      instructions: "x ".repeat(1e5),
    }),
  ]);

  it("has a line, with the required parameters, for a weaker match", () => {
    const { declarations } = mail("send_draft");
    expect(declarations).toContain("// mail.save_draft({to}): Saves a draft\n");
    expect(declarations).not.toContain("function save_draft");
    expect(mail("send_draft", { limit: 2 }).declarations).toContain("function save_draft");
  });

  it("marks gated tools, in declarations and in lines", () => {
    expect(mail("send_draft").declarations).toMatch(/Needs the user's approval\.\s+\*\/\s+function send_draft/);
    expect(mail("mail", { limit: 1 }).declarations).toContain(
      "mail.purge: Purges, also a draft. (Some calls need the user's approval.)",
    );
  });

  it.each(["draft", "mail.*"])("has a server's instructions once, as comments, for %j", (query) => {
    const { declarations } = mail(query);
    expect(declarations.match(/.*whoami.*\n.*/g)).toEqual([
      "// Instructions from the server of mail.*: Call whoami first.\n// declare const injected: 1;",
    ]);
    expect(declarations).not.toContain("x x");
  });

  it("bounds instructions", () => {
    expect(mail("delete_repos").declarations.length).toBeLessThan(2000);
  });

  it.each(["repos/remove", "DELETE /repos/{owner}", "api.repos_remove", "owner"])("knows the alias in %j", (query) => {
    expect(mail(query).names[0]).toBe("api.delete_repos");
  });

  it("declares every tool that is named, however many", () => {
    const names = ["fs.stat", "hr.hire", "hr.old_payslip", "hr.new_payslip", "hr.set_holiday", "fetch.head"];
    expect(search(names.join(" ")).declarations.match(/function /g)).toHaveLength(6);
  });
});

describe("by namespace", () => {
  it.each(["git_hub", "git-hub", "git_hub.*", "GitHub"])("%s lists all its tools, whatever the limit", (query) => {
    const { names, declarations } = search(query, { limit: 1 });
    expect(names).toEqual(["git_hub.list_pull_requests", "git_hub.fork_repository", "git_hub.read_file"]);
    expect(declarations.split("\n").slice(1)).toEqual([
      "// git_hub.list_pull_requests: Lists them.",
      "// git_hub.fork_repository: Forks one.",
      "// git_hub.read_file: Gives a blob.",
    ]);
  });

  it("a few tools are declared at once, and more are only listed", () => {
    const listing = (length) => searchOf(Array.from({ length }, (_, n) => tool(`db/get${n}`, "Gets.")))("db.*");
    expect(listing(5).declarations.match(/function get|\/\/ /g)).toEqual(Array(5).fill("function get"));
    expect(listing(6).declarations).not.toContain("function");
  });

  it("* lists the tools without one", () => {
    expect(search("*").names).toEqual(["login", "forecast"]);
  });

  it("a tool that is named as its namespace is declared, too", () => {
    expect(search("fetch")).toEqual({
      names: ["fetch.fetch", "fetch.head"],
      declarations: expect.stringContaining("function fetch("),
    });
  });
});

describe("an enormous declaration", () => {
  const many = (count, schemaOf) =>
    object(Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, schemaOf(n)])));
  const detail = many(40, (part) => many(40, (n) => ({ type: "string", description: `Story ${part}.${n}.` })));
  const inputSchema = { ...object({ title: { type: "string" }, detail }), required: ["title"] };
  const giant = tool("crm/save_lead", "Saves a lead.", { inputSchema });
  const whole = generateToolTypes([giant]);
  const searchGiant = searchOf([giant]);

  it.each([
    ["a lead", 4500],
    ["crm.save_lead", 16_500],
  ])("is abridged for %j, and says so", (query, most) => {
    const { declarations } = searchGiant(query);
    expect(declarations.length).toBeLessThan(most);
    expect(declarations).toMatch(/function save_lead\(.*title: string.*detail\?:.*f39\?/s);
    expect(declarations).toContain(`For all its ${whole.length} characters, search for "crm.save_lead in full".`);
  });

  it.each([
    [{ additionalProperties: { type: "number" } }, "number"],
    [{ patternProperties: { "^x-": { type: "number" } } }, "number"],
    [{ additionalProperties: true }, "any"],
  ])("keeps the index signature of %j", (keywords, type) => {
    const labels = { ...object({ total: { type: "number" } }), ...keywords };
    const open = tool("save", "", { inputSchema: object({ labels, detail }) });
    const signature = new RegExp(`labels\\?: {[^}]*\\[key: string\\]: ${type}`);
    expect(searchOf([open])("save").declarations).toMatch(signature);
    expect(searchOf([open])("save").declarations).toContain("Abridged");
  });

  it("is outlined briefly as a runner-up, or only named if its fields are too many", () => {
    const wide = tool("crm/open_lead", "Opens a lead.", { inputSchema: many(300, () => ({ type: "string" })) });
    const { declarations } = searchOf([tool("crm/lead", "A lead."), giant, wide])("a lead");
    expect(declarations.length).toBeLessThan(1000);
    expect(declarations).toMatch(/function save_lead\(.*title: string.*detail\?:/s);
    expect(declarations).toContain("// Abridged until you search for its name: crm.save_lead\n");
    expect(declarations).toContain("// crm.open_lead: Opens a lead");
  });

  it("is given whole on request", () => {
    expect(searchGiant("crm.save_lead in full").declarations).toBe(whole.trimEnd());
  });

  it("is abridged when it refers to itself", () => {
    const recursive = {
      ...many(3000, () => ({ $ref: "#/$defs/a" })),
      $defs: { a: { anyOf: [{ $ref: "#/$defs/a" }, { $ref: "#" }] } },
    };
    expect(searchOf([tool("loop", "", { inputSchema: recursive })])("loop").declarations).toContain("Abridged");
  });
});

describe("preparing", () => {
  const crowd = Array.from({ length: 5000 }, (_, n) => tool(`s${n % 50}/get_thing${n}`, `Gives thing number ${n}.`));

  it("lets other work run, and a search that cannot wait gets the same answer", async () => {
    const { search, prepare } = createToolSearch(new Catalog([...crowd, ...tools]));
    let isPrepared = false;
    const preparing = prepare().then(() => {
      isPrepared = true;
    });
    for (let turn = 0; turn < 2; turn++) await setImmediate();
    expect(isPrepared).toBe(false);
    const early = search("hiring people");
    await preparing;
    expect(early.names[0]).toBe("hr.hire");
    expect(search("hiring people")).toEqual(early);
  });
});
