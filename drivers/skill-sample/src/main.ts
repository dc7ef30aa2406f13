import { fileURLToPath } from "node:url";
import { listSkills } from "./list-skills.js";

for (const { ok, text } of listSkills(fileURLToPath(new URL("..", import.meta.url)))) {
  (ok ? console.log : console.error)(text);
  if (!ok) process.exitCode = 1;
}
