// Cross-validates the example bank, with no model, on each task folder given as an argument
// (train.jsonl and output.schema.json). The bank has no public interface, hence the source import.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { createBank } from "../../../../drivers/skill-runner/src/bank/bank.js";
import { seededRandom } from "../measure.js";

const [SPLITS, SIZES, SHOWN] = [10, [130, 200], 4];

const answerSchema = z.looseObject({ want: z.string().nullable() });
const rowSchema = z.object({ input: z.unknown(), expected: answerSchema });

function crossValidate(folder: string, size: number) {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const schema: unknown = JSON.parse(read("output.schema.json"));
  const rows = read("train.jsonl")
    .split("\n")
    .map((line) => rowSchema.parse(JSON.parse(line)))
    .map(({ input, expected }) => ({ input, output: expected }));
  const random = seededRandom();

  const results = Array.from({ length: SPLITS }).flatMap(() => {
    const order = rows.map((row) => ({ row, key: random() })).sort((a, b) => a.key - b.key);
    const shuffled = order.map(({ row }) => row);
    const bank = createBank(shuffled.slice(0, size), schema);
    return shuffled.slice(size).map(({ input, output }) => {
      const wants = bank.pick(input, SHOWN).map((shown) => answerSchema.parse(shown.output).want);
      const votes = (want: unknown) => wants.filter((other) => other === want).length;
      const hint = bank.hint(input);
      return {
        last: wants.at(-1) === output.want,
        // A tie goes to the label shown later.
        majority: wants.toSorted((a, b) => votes(a) - votes(b)).at(-1) === output.want,
        hint: hint && isDeepStrictEqual(hint, output),
      };
    });
  });

  const percent = (key: "last" | "majority" | "hint") =>
    ((100 * results.filter((result) => result[key]).length) / results.length).toFixed(1);
  return {
    task: basename(folder),
    bank: size,
    "last shown has the label": percent("last"),
    "majority has it": percent("majority"),
    "hint wholly right": results.some(({ hint }) => hint !== undefined) ? percent("hint") : "",
  };
}

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error("Name one or more task folders.");
console.table(folders.flatMap((folder) => SIZES.map((size) => crossValidate(folder, size))));
