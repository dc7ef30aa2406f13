import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { colourProject, draft, skillFile } from "./colour-project.js";
import { eventually } from "./poll.js";
import { startUi } from "./ui-server.js";

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find(existsSync);

const browser =
  executablePath && (await chromium.launch({ executablePath, args: ["--disable-quic"] }));
if (!browser) console.warn("The browser tests are skipped: there is no chromium on PATH.");
beforeEach(({ skip }) => skip(!browser, "there is no chromium on PATH"));
afterAll(() => browser?.close());

async function open(link, options) {
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const [requests, complaints] = [[], []];
  page.on("request", (request) => requests.push(request));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(link);
  const button = (name) => page.getByRole("button", { name, exact: true });
  return { page, button, requests, complaints };
}

test("give feedback, read a proposal, approve it, see the chart change, roll back", async () => {
  const project = await colourProject();
  const markup = '<img src="x" onerror="alert(1)"> \u202e red';
  const { run_id } = (await project.reyn("run", "my_skill", markup, "--json")).json;
  const ui = await startUi(project);
  const { page, button, requests, complaints } = await open(ui.link);
  async function chart() {
    const rows = page.getByRole("figure", { name: "Pass rate" }).locator("dl > div");
    return (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, " "));
  }

  await page.getByRole("link", { name: "my_skill" }).click();
  await page.getByText(markup.replace("\u202e", "\\u202e")).waitFor();
  await button("Wrong").click();
  await eventually(chart).toEqual(["v1 0% of 1 rated run"]);
  await page.getByLabel("The right output").fill("{red");
  await button("Save as a case").click();
  expect(await page.getByRole("alert").innerText()).toContain("not valid JSON");
  await page.getByLabel("The right output").fill("red");
  await button("Save as a case").click();
  await page.getByText("This run is now a case").waitFor();
  const { stdout } = await project.reyn("events", "--kind", "run_feedback", "--json");
  const saved = JSON.parse(stdout.trim().split("\n").at(-1));
  expect(saved.data).toMatchObject({ run_id, pass: false, expected: "red" });

  const { proposal_id, holdout } = (await project.reyn("improve", "my_skill", "--json")).json;
  const proposal = (await project.reyn("proposals", "show", proposal_id, "--json")).json;
  await page.reload();
  await page.getByRole("link", { name: "Passed the gate" }).click();
  const evidence = await page.getByRole("region", { name: "The evidence" }).innerText();
  expect(evidence).toContain("0% → 100%");
  expect(evidence).toContain(proposal.holdout.fixed[0].input);
  await page
    .getByRole("heading", { name: `${proposal.abridged.added.length} examples added` })
    .waitFor();
  await button("Exact diff").click();
  await page
    .getByRole("button", { name: /^Show \d+ more/ })
    .first()
    .click();
  const added = proposal.diff.match(/^\+(?!\+\+).*/gm);
  await eventually(() => page.locator("ins").count()).toBe(added.length);

  await button("Approve").click();
  await eventually(chart).toEqual([
    `v2 100% of ${holdout.cases} cases`,
    `v1 0% of ${holdout.cases} cases 0% of 1 rated run`,
  ]);
  expect(project.read(skillFile)).toBe(proposal.source);

  await button("Roll back to v1…").click();
  await page.getByRole("dialog").locator("del").first().waitFor();
  await button("Roll back to v1").click();
  await button("Restore v2…").waitFor();
  expect(project.read(skillFile)).toBe(draft);

  expect(complaints).toEqual([]);
  expect(page.url()).not.toContain(ui.token);
  for (const request of requests) {
    expect(new URL(request.url()).origin).toBe(ui.origin);
    expect(JSON.stringify(request.headers())).not.toContain(ui.token);
  }
});

test("a stale proposal can only be discarded: by keyboard, in a narrow, dark window", async () => {
  const project = await colourProject();
  await project.reyn("improve", "my_skill");
  project.write(skillFile, `${draft}Be brief.\n`);
  const ui = await startUi(project);
  const viewport = { width: 360, height: 700 };
  const { page, button } = await open(ui.link, { viewport, colorScheme: "dark" });
  async function reach(target) {
    await target.waitFor();
    await eventually(async () => {
      await page.keyboard.press("Tab");
      return target.evaluate((element) => element === document.activeElement);
    }).toBe(true);
    await page.keyboard.press("Enter");
  }

  await reach(page.getByRole("link", { name: "Out of date" }));
  expect(await button("Approve").isDisabled()).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(Math.max(...background.match(/\d+/g))).toBeLessThan(64);
  await reach(button("Discard…"));
  await reach(button("Discard"));
  await page.getByText("nothing to review").waitFor();
  expect((await project.reyn("proposals", "list", "--json")).json).toEqual([]);
});

test("a used link opens only where it was used, and a stopped server is explained", async () => {
  const ui = await startUi(await colourProject());
  const { page } = await open(ui.link);
  await page.getByRole("link", { name: "my_skill" }).waitFor();

  const elsewhere = await open(ui.link);
  expect(await elsewhere.page.getByRole("alert").innerText()).toContain("Each link works once");

  const tab = await page.context().newPage();
  await tab.goto(ui.link);
  await tab.getByRole("link", { name: "my_skill" }).waitFor();
  await ui.stop();
  await tab.getByRole("link", { name: "my_skill" }).click();
  expect(await tab.getByRole("alert").innerText()).toContain("no longer running");
});

test("a twin's proposal sets its costs beside the original's", async () => {
  const project = await colourProject();
  await project.reyn("skill", "distill", "my_skill", "--margin", "25");
  const { page } = await open((await startUi(project)).link);
  await page.getByRole("link", { name: "Passed the gate" }).click();
  const table = await page.getByRole("table", { name: "The original and its twin" }).innerText();
  expect(table).toMatch(/Pass rate\s+0%\s+100%/);
  expect(table).toMatch(/Input tokens a run\s+10\s+10/);
});
