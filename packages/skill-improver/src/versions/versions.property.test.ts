import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { skillFolder } from "../../test/skill-folder.js";
import { sha256 } from "../sha256.js";
import { rollback, versions } from "./index.js";

/** What the store should hold, kept in memory. */
class Model {
  live = "text 0";
  current = null;
  last = 0;
  saved = new Map();
  pruned = [];

  constructor(max) {
    this.max = max;
  }

  add(text) {
    this.saved.set(++this.last, { text, parent: this.current });
    return this.last;
  }

  moveTo(version, prune) {
    const replaced = this.current;
    this.current = version;
    this.live = this.saved.get(version).text;
    for (const [old, { text }] of this.saved) {
      if (!prune || this.saved.size <= this.max || old === version || old === replaced) continue;
      this.saved.delete(old);
      this.pruned.push({ version: old, text });
    }
  }

  saveLive(prune) {
    if (this.saved.get(this.current)?.text === this.live) return;
    const known = [...this.saved].findLast(([, { text }]) => text === this.live);
    this.moveTo(known?.[0] ?? this.add(this.live), prune);
  }
}

// Few texts, so that edits and improvements often bring back an earlier one.
const text = fc.nat(7).map((n) => `text ${n}`);
const step = fc.oneof(
  fc.record({ kind: fc.constant("improve"), text }),
  fc.record({ kind: fc.constant("edit"), text }),
  fc.record({
    kind: fc.constant("rollback"),
    to: fc.option(fc.nat(6), { nil: undefined, freq: 2 }),
  }),
  fc.record({ kind: fc.constant("list") }),
);

const steps = {
  async improve(model, { apply }, { text }) {
    model.saveLive(false);
    if (text !== model.live) model.moveTo(model.add(text), true);
    expect(await apply(text)).toBe(model.current);
  },
  async edit(model, { edit }, { text }) {
    model.live = text;
    edit(text);
  },
  async rollback(model, { skill }, { to }) {
    model.saveLive(false);
    const target = to ?? model.saved.get(model.current).parent;
    const possible = model.saved.has(target) && model.saved.get(target).text !== model.live;
    const done = rollback({ ...skill, to });
    if (!possible) return expect(done).rejects.toThrow(/There is no|already holds/);
    expect(await done).toMatchObject({ from_version: model.current, to_version: target });
    model.moveTo(target, true);
  },
  async list(model, { skill, pointer, stored, logged }) {
    model.saveLive(true);
    const saved = [...model.saved];
    expect(await versions(skill)).toMatchObject(
      saved.map(([version, { text }]) => ({
        version,
        hash: sha256(text),
        current: version === model.current,
      })),
    );
    expect(pointer()).toBe(model.current);
    const snapshots = readdirSync(stored("")).filter((name) => name.startsWith("v"));
    expect(
      Object.fromEntries(snapshots.map((name) => [name, readFileSync(stored(name), "utf8")])),
    ).toEqual(Object.fromEntries(saved.map(([version, { text }]) => [`v${version}.md`, text])));
    expect(await logged("skill_version_pruned")).toMatchObject(model.pruned);
  },
};

test("any run of improvements, hand edits, rollbacks and pruning matches the model", async () => {
  const runs = fc.array(step, { minLength: 8, maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 4 }), runs, async (maxVersions, run) => {
      const model = new Model(maxVersions);
      const folder = skillFolder(model.live, { maxVersions });
      for (const next of [...run, { kind: "list" }]) {
        await steps[next.kind](model, folder, next);
        expect(folder.live()).toBe(model.live);
      }
    }),
    { seed: 6, numRuns: 25 },
  );
}, 120_000);
