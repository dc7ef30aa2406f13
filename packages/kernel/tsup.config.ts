import { defineConfig } from "tsup";

const libraries = {
  index: "src/index.ts",
  events: "src/events/index.ts",
  store: "src/store.ts",
  testing: "src/testing.ts",
};

export default defineConfig({
  entry: { ...libraries, host: "src/hosting/host.ts", cli: "src/cli/main.ts" },
  format: "esm",
  target: "node20",
  dts: { entry: libraries },
  clean: true,
});
