import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { unifiedDiff } from "./unified-diff.js";

test("a long file whose every line changed still gets a diff that applies", () => {
  const lines = (word) => Array.from({ length: 20_000 }, (_, at) => `${word} ${at}\n`).join("");
  const diff = unifiedDiff(
    { label: "v1", text: lines("old") },
    { label: "v2", text: lines("new") },
  );
  expect(applyPatch(lines("old"), diff)).toBe(lines("new"));
}, 60_000);
