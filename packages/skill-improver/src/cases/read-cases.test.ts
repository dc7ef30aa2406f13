import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { inputKey } from "./input-key.js";
import { parseCases } from "./parse-cases.js";
import { defaultCasesPath, readCases } from "./read-cases.js";

const dir = mkdtempSync(join(tmpdir(), "cases-"));
afterAll(() => rmSync(dir, { recursive: true }));

async function read(name, content, options) {
  writeFileSync(join(dir, name), content);
  return (await readCases(join(dir, name), options)).map(({ id, ...rest }) => rest);
}

const string = { type: "string" };
const object = (properties, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
});
const schemas = {
  input: object({ text: string }),
  output: object({ queue: { enum: ["billing", "tech_support"] } }),
};
const tickets = [
  { input: { text: "Charged twice, why" }, expected: { queue: "billing" } },
  { input: { text: "登录失败" }, expected: { queue: "tech_support" } },
];

describe("CSV", () => {
  const body = '"Charged twice, why",billing\n登录失败,tech_support\n';

  test.each(
    Object.entries({
      clean: `text,queue\n${body}`,
      "a row of totals": `text,queue\n${body}Total,2 tickets\n`,
      "subtotals, and a total with no figure": `text,queue\n${body.replace("\n", "\n小计,1\n")}GRAND TOTAL:\n`,
      "a BOM and CRLF": `\uFEFFtext,queue\n${body}`.replaceAll("\n", "\r\n"),
      "semicolons under sep=":
        "sep=;\ntext;queue\nCharged twice, why;billing\n登录失败;tech_support",
      tabs: "text\tqueue\nCharged twice, why\tbilling\n登录失败\ttech_support",
      "a title and empty rows": `Tickets, March\n\n,\ntext,queue\n\n${body},\n`,
      "other case and spacing":
        ' Text , QUEUE\n "Charged twice, why", Billing\n登录失败,Tech support',
      "a repeated header": `text,queue\n${body}text,queue\n`,
      "a label column of another name": `text,category\n${body}`,
      "input and expected columns": `input,expected\n${body}`,
      "dotted columns": `input.text,expected.queue\n${body}`,
      "a code fence": `\`\`\`csv\ntext,queue\n${body}\`\`\`\n`,
    }),
  )("reads %s", async (_, content) => {
    expect(await read("a.csv", content, { schemas })).toEqual(tickets);
  });

  test("fills fields from named columns, typed by the schema", async () => {
    const output = object({ total: { type: "number" }, paid: { type: "boolean" }, ref: string }, [
      "total",
    ]);
    const cases = await read(
      "a.csv",
      "Mail,Sum,paid,ref,Must pass,tags\nhi,1.50,Yes,007,x,a; b\nho,2,no,,,",
      {
        schemas: { ...schemas, output },
        input: ["mail"],
        expected: ["total=Sum", "paid", "ref"],
      },
    );
    expect(cases).toEqual([
      {
        input: { text: "hi" },
        expected: { total: 1.5, paid: true, ref: "007" },
        must_pass: true,
        tags: ["a", "b"],
      },
      { input: { text: "ho" }, expected: { total: 2, paid: false, ref: null } },
    ]);
  });

  test("a skill's fields may share a name with a case's", async () => {
    const own = { input: object({ task: string, input: string }), output: object({ id: string }) };
    expect(await read("a.csv", "task,input,id\na,b,7\nc,d,7", { schemas: own })).toEqual([
      { input: { task: "a", input: "b" }, expected: { id: "7" } },
      { input: { task: "c", input: "d" }, expected: { id: "7" } },
    ]);
  });

  test("gives a text skill text", async () => {
    const options = { schemas: { input: null, output: null }, input: ["a", "b"], expected: ["c"] };
    expect(await read("a.csv", "a,b,c\n1,2,3", options)).toEqual([
      { input: "a: 1\nb: 2", expected: "3" },
    ]);
  });

  test.each([
    ['text,queue\n"a\nb",billing\nx, y,billing', /a\.csv, line 4: there are 3 cells/],
    ['text,queue\n"open,billing\nb,billing', /Quote Not Closed/],
    ['text,queue\n"open,billing\nsaid "hi" there,billing', /line 2: a quote is left open/],
    ["text,queue\n,billing", /line 2: "input" is missing/],
    ["message,label\nhi,billing", /--input.*message, label/],
    ["message,kind\nhi,image\nho,text\nhu,image", /not clear that line 3 is the header/],
    ["text,text,queue\na,b,billing", /two columns are named "text"/],
    ["id,text,queue\n1,a,billing\n1,b,billing", /line 3: the id "1" is taken.*line 2/],
    ["text,queue,must_pass\na,billing,maybe", /line 2: "maybe" is neither/],
    [Buffer.from("text,queue\ncafé,billing", "latin1"), /not UTF-8/],
  ])("refuses %j", async (content, message) => {
    await expect(read("a.csv", content, { schemas })).rejects.toThrow(message);
  });

  test("refuses a file that lacks one of the input's columns", async () => {
    const input = object({ subject: string, body: string });
    await expect(
      read("a.csv", "subject,queue\na,billing", { schemas: { ...schemas, input } }),
    ).rejects.toThrow(/"body"/);
  });

  test("reads back any cells, under any delimiter and line end", { timeout: 60_000 }, async () => {
    const unit = fc.constantFrom(...'ab ,;|\t"\n#é语');
    const cell = fc
      .string({ unit })
      .map((text) => text.trim())
      .filter(Boolean);
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(
        rows,
        fc.constantFrom(",", ";", "\t"),
        fc.constantFrom("\n", "\r\n"),
        async (rows, delimiter, end) => {
          const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
          const lines = [["input", "expected"], ...rows.map((row) => row.map(quoted))];
          const cases = await read("p.csv", lines.map((line) => line.join(delimiter)).join(end));
          expect(cases).toEqual(rows.map(([input, expected]) => ({ input, expected })));
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe("JSONL", () => {
  const lines = tickets.map((ticket) => JSON.stringify(ticket));

  test.each(
    Object.entries({
      "a BOM, CRLF, comments and empty lines": `\uFEFF# mine\r\n${lines.join("\r\n\r\n")}\r\n`,
      "one list": JSON.stringify(tickets, null, 2),
      "flat rows":
        '{"text":"Charged twice, why","queue":"billing"}\n{"Queue":"tech_support","text":"登录失败"}',
      "bare values":
        '{"input":"Charged twice, why","expected":"Billing"}\n{"input":"登录失败","expected":"tech_support"}',
    }),
  )("reads %s", async (_, content) => {
    expect(await read("a.jsonl", content, { schemas })).toEqual(tickets);
  });

  test.each([
    [`${lines[0]}\n\n{"input": 1,}`, /a\.jsonl, line 3/],
    [`${lines[0]}\n"text"`, /line 2: this is not an object/],
    ['{"input":"a","must_pass":"no"}', /"must_pass" must be true or false/],
    [`{"input":${"[".repeat(100)}${"]".repeat(100)}}`, /nested more than 64/],
  ])("refuses a bad line (%#)", async (content, message) => {
    await expect(read("a.jsonl", content)).rejects.toThrow(message);
  });

  test("tells a missing file from an empty one", async () => {
    await expect(readCases(join(dir, "none"))).rejects.toMatchObject({ code: "cases_not_found" });
    expect(await read("a.jsonl", "\n")).toEqual([]);
  });
});

test("ids are distinct, and stay the same as cases are added", () => {
  const before = parseCases([{ input: "a" }, { input: "a" }]).map(({ id }) => id);
  const after = parseCases([{ input: "b" }, { input: "a" }, { input: "a" }]).map(({ id }) => id);
  expect(after.slice(1)).toEqual(before);
  expect(new Set(after).size).toBe(3);
});

test("an input's key ignores its spelling, not its content", () => {
  expect(inputKey({ a: "X  y ", b: 1, c: null })).toBe(inputKey({ b: 1, a: "x y" }));
  expect(inputKey("hi")).toBe(inputKey({ text: "hi" }));
  expect(inputKey({ a: "x", b: "y" })).not.toBe(inputKey({ a: "y", b: "x" }));
});

test("default cases lie beside the skill", () => {
  expect(defaultCasesPath("a/SKILL.md")).toBe(join("a", "eval.jsonl"));
  expect(defaultCasesPath("a/b.json")).toBe(join("a", "b.eval.jsonl"));
});

describe("a row that opens with Total", () => {
  test("is refused at the end of a file whose cases look like it", async () => {
    await expect(read("sums.csv", "input,expected\ntwo and two,4\nTotal,4")).rejects.toThrow(
      /line 3: this looks like a row of totals/,
    );
  });

  test.each([
    ["further up", "input,expected\nTotal,4\ntwo and two,4"],
    ["among its like", "input,expected\nTotal 1 + 2,3\nTotal 2 + 2,4"],
    ["with a label", "input,expected\nhello,greeting\nTotal,balance"],
    ["as a label", "expected,input\ntotal,all of it\ntotal,1 + 2"],
  ])("is a case %s", async (_, text) => {
    expect(await read("kept.csv", text)).toHaveLength(2);
  });
});
