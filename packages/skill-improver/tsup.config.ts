import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    eval: "src/eval/index.ts",
    traces: "src/traces/index.ts",
    versions: "src/versions/index.ts",
  },
  format: "esm",
  dts: true,
  clean: true,
});
