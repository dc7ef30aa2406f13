import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchProject } from "./project.js";

vi.setConfig({ testTimeout: 120_000 });

const files = {
  "prompt.txt": "Route the ticket.",
  "t.csv": "Subject,Body,Queue\nBill,Twice,billing\nLogin,Stuck,tech\nHi,Hm,tech\nHi,Hm,billing\n",
};
const args =
  "skill new route --prompt prompt.txt --dataset t.csv --input subject,body --expected queue --json".split(
    " ",
  );

test("makes a skill that can be evaluated at once, and only once", async () => {
  const { reyn, read } = await scratchProject({ answer: () => ({ queue: "tech" }), files });
  expect((await reyn(...args)).json).toMatchObject({
    cases: 2,
    labels: { queue: ["billing", "tech"] },
    conflicts: [{ input: { subject: "Hi", body: "Hm" } }],
  });
  expect((await reyn("eval", "run", "route", "--json")).json).toMatchObject({
    cases: 2,
    passed: 1,
  });

  const source = read("reyn/project/route.json");
  expect((await reyn(...args)).json.error.code).toBe("skill_exists");
  expect(read("reyn/project/route.json")).toBe(source);
});

test("keeps a cases file that is in the way, and leaves no half-made skill", async () => {
  const mine = { "reyn/project/route.eval.jsonl": "mine" };
  const { reyn, read, dir } = await scratchProject({
    answer: () => "",
    files: { ...files, ...mine },
  });
  expect((await reyn(...args)).code).toBe(1);
  expect(read("reyn/project/route.eval.jsonl")).toBe("mine");
  expect(existsSync(join(dir, "reyn/project/route.json"))).toBe(false);
});
