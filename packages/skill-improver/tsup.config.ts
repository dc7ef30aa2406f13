import { existsSync } from "node:fs";
import { defineConfig } from "tsup";

const entry = {
  index: "src/index.ts",
  eval: "src/eval/index.ts",
  traces: "src/traces/index.ts",
  versions: "src/versions/index.ts",
};

export default defineConfig({
  entry: Object.fromEntries(Object.entries(entry).filter(([, path]) => existsSync(path))),
  format: "esm",
  dts: true,
});
