import { fileURLToPath } from "node:url";
import { createKernel } from "@efi/kernel";
import { expect, onTestFinished, test } from "vitest";

const drivers = fileURLToPath(new URL("../../../examples/python-driver/drivers", import.meta.url));

test("the Python example answers, calls a JavaScript driver, emits, prints and fails", async () => {
  const kernel = await createKernel({ drivers: [drivers], store: ":memory:" });
  onTestFinished(() => kernel.close());

  const texts = ["The cat and the hat and the cat", "猫 狗\u2028猫"];
  const answers = await Promise.all(
    texts.map((text) => kernel.call("words.top", { text, count: 1 })),
  );
  expect(answers).toEqual([{ words: ["cat"] }, { words: ["猫"] }]);
  await expect(kernel.call("words.top", { text: "the" })).rejects.toMatchObject({
    code: "no_words",
  });

  await kernel.stop("words");
  const [counted] = await kernel.events.read({ kind: "counted" });
  const nested = await kernel.events.read({ where: { parent: counted.call } });
  expect(nested).toMatchObject([{ data: { want: "words.stop", caller: "words" } }]);
  expect(await kernel.events.read({ kind: "driver_output", text: "counting" })).not.toEqual([]);
}, 120_000);
