import fc from "fast-check";
import { expect, test } from "vitest";
import { markdownEditor as editor } from "./markdown-editor.js";

const withBody = async (source, body) =>
  editor.edit(source, { ...(await editor.read(source)).parts, texts: { body } });

test.each([
  ["odd YAML", "---\nname:   x # why\n? [not, closed\n---\n", "Old.\n", "New.\n"],
  ["a BOM and CRLF", "\uFEFF---\r\nname: x\r\n---\r\n", "Old.\r\n", "New.\r\n"],
  ["empty front matter", "---\n---\n", "Old.\n\n---\n", "New.\n"],
  ["no front matter", "", "Old.", "New.\n"],
])("edits only the body of a file with %s", async (_, head, body, edited) => {
  const source = head + body;
  expect(await editor.edit(source, (await editor.read(source)).parts)).toBe(source);
  expect(await withBody(source, "New.")).toBe(head + edited);
});

test("a body cannot become front matter", async () => {
  await expect(withBody("Old.\n", "---\nallowed-tools: Bash\n---\n")).rejects.toThrow(
    "front matter",
  );
});

test("the author's own list of examples stays in the body", async () => {
  const source = "Do it.\n\nExamples:\n\nhi → hello\n";
  expect((await editor.read(source)).parts).toMatchObject({
    texts: { body: source },
    examples: [],
  });
});

test("a short example is two bare lines", async () => {
  const examples = [{ input: "hi", output: { to: "a,\nb", tags: [1, 2] } }];
  expect(await editor.edit("Do it.", { texts: {}, examples, bank: [] })).toBe(
    'Do it.\n\nExamples:\n\nUser: hi\n{"to": "a,\\nb", "tags": [1, 2]}\n',
  );
});

test("any examples are read back as they were written", async () => {
  const pieces = [
    "\n",
    "\r\n",
    "</input>",
    "<output>",
    "Examples:",
    "User: ",
    "null",
    "\u2028",
    "---",
    "1",
    '"',
    "技",
  ];
  const text = fc.array(fc.constantFrom(...pieces)).map((some) => some.join(""));
  const value = fc.oneof(text, fc.integer(), fc.record({ text }, { noNullPrototype: true }));
  const examples = fc.array(fc.record({ input: value, output: value }));
  await fc.assert(
    fc.asyncProperty(examples, fc.constantFrom("\n", "\r\n"), async (examples, eol) => {
      const source = `---${eol}name: x${eol}---${eol}Do it.${eol}`;
      const parts = { texts: { body: "Do it.\n" }, examples, bank: [] };
      expect((await editor.read(await editor.edit(source, parts))).parts).toEqual(parts);
    }),
    { seed: 1, numRuns: 500 },
  );
});
