import { appendFile, readFile, rm } from "node:fs/promises";
import { join } from "node:path";

export default ({ dir }) => {
  const file = join(dir, "notes.jsonl");
  return {
    async "notes.add"({ note }) {
      await appendFile(file, `${JSON.stringify(note)}\n`);
      return { saved: note };
    },
    async "notes.find"({ word }) {
      const lines = (await readFile(file, { encoding: "utf8", flag: "a+" })).split("\n");
      const notes = lines.filter(Boolean).map((line) => JSON.parse(line));
      return { notes: notes.filter((note) => note.toLowerCase().includes(word.toLowerCase())) };
    },
    async "notes.clear"() {
      await rm(file, { force: true });
      return {};
    },
  };
};
