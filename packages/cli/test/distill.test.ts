import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { scratchProject, scriptedEndpoint } from "./project.js";

const TWIN = "reyn/project/colour-small.json";
const colours = ["red", "blue", "none"];
const textOf = (n) => `${colours[n % 3]} ${createHash("sha256").update(`${n}`).digest("hex")}`;
const casesOf = (count) =>
  Array.from({ length: count }, (_, n) => ({ input: textOf(n), expected: rightAnswer(textOf(n)) }));
const jsonl = (cases) => cases.map((one) => JSON.stringify(one)).join("\n");
const question = ({ messages }) => messages.at(-1).content;

function rightAnswer(text) {
  return { colour: /red|blue/.exec(text)?.[0] ?? null };
}

const schema = { type: "object", properties: { colour: { type: ["string", "null"] } } };
const original = JSON.stringify({
  efi: 1,
  name: "colour",
  tier: "main",
  description: "Name the colour.",
  when: ["Always."],
  input: { schema: { type: "string" } },
  steps: ["Understand it.", "Answer."],
  output: { format: "json", schema },
  boundaries: ["Use common sense."],
});

async function setUp({ cases = casesOf(90), answer = rightAnswer, files } = {}) {
  const main = await scriptedEndpoint((request) => {
    if (!question(request).includes("output_schema")) return rightAnswer(question(request));
    const steps = ["Find the colour.", "2. Write it, or null."];
    return { texts: { steps, body: steps, boundaries: ["Never guess."] } };
  });
  const small = await scriptedEndpoint((request) => answer(question(request)));
  const models = {
    main: { model: "big", base_url: main.baseUrl, prices: { input: 10, output: 20 } },
    small: { model: "tiny", base_url: small.baseUrl, prices: { input: 1, output: 2 } },
  };
  const project = await scratchProject({
    files: {
      "reyn.yaml": stringify({ models }),
      ...(files ?? {
        "reyn/project/colour.json": original,
        "reyn/project/colour.eval.jsonl": jsonl(cases),
      }),
    },
  });
  return {
    ...project,
    main,
    small,
    has: (path) => existsSync(join(project.dir, path)),
    distill: (...flags) => project.reyn("skill", "distill", "colour", "--margin", "25", ...flags),
  };
}

test("a proven twin waits, is approved later, and never replaces a twin unsaved", async () => {
  const { distill, reyn, read, write, has, main, small } = await setUp();
  const found = (await distill("--json")).json;
  expect(found).toMatchObject({ status: "pending", holdout: { before: 1, after: 1 } });
  expect(found.model_calls).toBe(main.requests.length + small.requests.length);
  expect(has(TWIN)).toBe(false);

  const shown = await reyn("proposals", "show", found.proposal_id);
  expect(shown.stdout).toMatch(/Cost of 1,000 runs +0\.2000 +0\.0200/);
  expect((await reyn("proposals", "approve", found.proposal_id, "--json")).json.version).toBe(1);
  const source = read(TWIN);
  const twin = JSON.parse(source);
  expect(twin).toMatchObject({
    name: "colour-small",
    tier: "small",
    steps: ["1. Find the colour.", "2. Write it, or null."],
    output: { schema: { properties: { colour: { enum: ["blue", "red", null] } } } },
  });
  expect(twin.examples).toHaveLength(3);
  expect(twin.examples[0].output).toEqual({ colour: null });
  expect(twin.example_bank).toHaveLength(90 - 3 - found.holdout.cases);
  expect(small.requests).toHaveLength(found.holdout.cases);
  expect(small.requests.filter((request) => source.includes(question(request)))).toEqual([]);
  expect((await reyn("skill", "check", "colour-small")).stdout).not.toContain("wants");

  const edited = source.replace("Never guess.", "Mine.");
  write(TWIN, edited);
  const again = (await distill("--on-propose", "auto", "--json")).json;
  expect(again).toMatchObject({ status: "applied", version: 3, model_calls: 0 });
  await reyn("skill", "rollback", "colour-small");
  expect(read(TWIN)).toBe(edited);
  expect(read("reyn/project/colour.json")).toBe(original);
});

test("a worse twin is reported and not proposed", async () => {
  const { distill, has } = await setUp({ answer: () => ({ colour: "red" }) });
  const { stdout } = await distill("--on-propose", "auto");
  expect(stdout).toMatch(/Pass rate +100% +\d\d%/);
  expect(stdout).toContain("25 or more points below the original");
  expect(has(TWIN)).toBe(false);
});

test("a failed must_pass case vetoes the twin", async () => {
  const pinned = { id: "pin", input: "blue pinned", expected: { colour: "blue" }, must_pass: true };
  const answer = (text) => rightAnswer(text.includes("pinned") ? "red" : text);
  const { distill } = await setUp({ cases: [...casesOf(90), pinned], answer });
  const { status, reason } = (await distill("--json")).json;
  expect([status, reason]).toEqual(["no_gain", 'The twin fails must_pass case "pin".']);
});

test("a small budget is kept, and the result says what would settle it", async () => {
  const { distill, main, small, has } = await setUp({ cases: casesOf(30) });
  const { json } = await distill("--budget", "9", "--on-propose", "auto", "--json");
  expect(json.status).toBe("inconclusive");
  expect(json.reason).toContain(`${json.cases_needed} more cases and a budget of about`);
  expect(json.holdout.cases).toBeGreaterThan(0);
  expect(main.requests.length + small.requests.length).toBeLessThanOrEqual(9);
  expect(has(TWIN)).toBe(false);
});

test("a Markdown skill learns from live inputs, but only with a person's approval", async () => {
  const front = `description: Use when: asked\r\noutput: ${JSON.stringify(schema)}\r\n`;
  const files = { "reyn/project/colour/SKILL.md": `\uFEFF---\r\n${front}---\r\nName it.\r\n` };
  const { distill, reyn, read, dir, main } = await setUp({ files });
  const { openProject } = await import("../src/project.js");
  const project = await openProject(dir);
  for (let n = 0; n < 60; n++)
    await project.run("colour", textOf(n), { tier: n ? "main" : "small" });
  await project.close();

  expect((await distill("--on-propose", "auto", "--json")).json.error.code).toBe("no_cases");
  expect(main.requests).toHaveLength(59);

  const found = (await distill("--json")).json;
  expect(found).toMatchObject({ status: "pending", model_labelled: found.holdout.cases });
  // What the small model answered is no label, so the main model is asked.
  expect(main.requests.slice(59).map(question)).toContain(textOf(0));
  const shown = await reyn("proposals", "show", found.proposal_id);
  expect(shown.stdout).toContain(
    `Inputs of live runs copied into the skill (${found.copied.length})`,
  );

  await reyn("proposals", "approve", found.proposal_id);
  const twin = read("reyn/project/colour-small/SKILL.md");
  expect(twin).toContain("model-labelled");
  expect(twin).toContain("1. Find the colour.");
  expect((await reyn("run", "colour-small", "red hat", "--json")).stdout).toContain('"red"');
});

test("refuses before any call: a bad margin, a taken file, a small skill", async () => {
  const { distill, reyn, write, main } = await setUp();
  expect((await distill("--margin", "0", "--json")).json.error.code).toBe("invalid_options");
  write(TWIN, original.replace('"colour"', '"other"').replace('"main"', '"small"'));
  expect((await distill("--json")).json.error.code).toBe("name_taken");
  expect((await reyn("skill", "distill", "other", "--json")).json.error.code).toBe("already_small");
  expect(main.requests).toEqual([]);
});

test("a phased text skill keeps its phases, and a file that appears blocks approval", async () => {
  const phased = "---\nphases:\n  look:\n  say:\n---\n## Look\nLook.\n\n## Say\nSay it.\n";
  const files = {
    "reyn/project/colour/skill.md": phased,
    "reyn/project/colour/eval.jsonl": jsonl(casesOf(12)),
  };
  const { distill, reyn, read, write } = await setUp({ files });
  const { stdout } = await distill();
  expect(stdout).toMatch(/\+## Look\n\+Look\..*\+## Say/s);
  expect(stdout).toContain("Write the twin's steps");

  const mine = "reyn/project/colour-small/skill.md";
  write(mine, "Mine.\n");
  const [, id] = /reyn proposals approve (\w+)/.exec(stdout);
  expect((await reyn("proposals", "approve", id, "--json")).json.error.code).toBe("skill_changed");
  expect(read(mine)).toBe("Mine.\n");
});
