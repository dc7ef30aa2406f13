import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/driver.ts"],
  format: "esm",
  dts: { entry: "src/index.ts" },
  clean: true,
});
