import { expect, test } from "vitest";
import { traceLog } from "../../test/trace-log.js";
import { recall } from "./index.js";

async function rawLog() {
  const { events, logRun } = traceLog();
  const inputs = [
    "Refund my card",
    "my card is lost",
    "我想申请退款",
    "パスワードを忘れました",
    "new card",
  ];
  for (const input of inputs) await logRun({ input });
  await logRun({ skill: "other", input: "card games" });
  return async (query, options) =>
    (await recall({ events, query, ...options })).map(({ data }) => data.input);
}

test("with no index, rare words rank first, and then the newest events", async () => {
  const search = await rawLog();
  const found = await search("card REFUND", { skill: "triage", limit: 2 });
  expect(found).toEqual(["Refund my card", "new card"]);
});

test("with no index, Chinese and Japanese words are found inside sentences", async () => {
  const search = await rawLog();
  expect(await search("退款失败")).toEqual(["我想申请退款"]);
  expect(await search("パスワードの変更")).toEqual(["パスワードを忘れました"]);
});

test("field names are not text, and a query needs a word", async () => {
  const search = await rawLog();
  expect(await search("usage")).toEqual([]);
  await expect(search(" *? ")).rejects.toMatchObject({ code: "invalid_query" });
});
