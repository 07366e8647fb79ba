import { expect, test } from "vitest";
import { answer } from "../src/terminal/questions.ts";

const form = (properties, required?) => ({ message: "Where to?", requestedSchema: { properties, required } });
const PAGE = { mode: "url", message: "Pay first.", url: "https://pay.example/7" };

/** Answers as a person who types these lines, and then ends the input. */
async function typing(question, lines) {
  const shown = [];
  const given = await answer(question, "ci.deploy", async (text) => lines[shown.push(text) - 1]);
  return { given, shown };
}

test("a form is filled in field by field, and a value that does not fit is asked for again", async () => {
  const fields = {
    branch: { type: "string", description: "To deploy" },
    replicas: { type: "integer", maximum: 9, default: 2 },
    force: { type: "boolean" },
    zones: { type: "array", items: { anyOf: [{ const: "eu", title: "Europe" }, { const: "us" }] } },
    size: { type: "string", title: "Size", enum: ["s", "l"], default: "s" },
    note: { type: "string" },
  };
  const { given, shown } = await typing(form(fields, ["branch"]), ["y", "", "007", "12", "3", "n", "eu, us", "", ""]);
  expect(given).toEqual({
    action: "accept",
    content: { branch: "007", replicas: 3, force: false, zones: ["eu", "us"], size: "s" },
  });
  expect(shown).toEqual([
    "ci.deploy asks: Where to?\nAnswer? [y/N] ",
    "branch - To deploy: ",
    "  an answer is needed\nbranch - To deploy: ",
    "replicas [default 2]: ",
    "  expected integer (<= 9); it is optional, so it may be left out\nreplicas [default 2]: ",
    "force [one of y, n; optional]: ",
    "zones [any of eu (Europe), us; optional]: ",
    'Size [one of s, l; default "s"]: ',
    "note [optional]: ",
  ]);
});

test.each([
  [form({}), ["y"], "accept"],
  [form({}), [""], "decline"],
  [form({}), [], "decline"],
  [form({ branch: { type: "string" } }), ["yes"], "cancel"],
  [PAGE, ["y"], "accept"],
  [PAGE, ["n"], "decline"],
])("%j, answered with %j, is a %s", async (question, lines, action) => {
  const { given, shown } = await typing(question, lines);
  expect(given.action).toBe(action);
  expect(shown[0]).toContain(question.url ?? question.message);
});
