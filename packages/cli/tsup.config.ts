import { defineConfig } from "tsup";

export default defineConfig([
  {
    entry: ["src/index.ts", "src/bin.ts"],
    format: "esm",
    dts: { entry: "src/index.ts" },
    // The two builds run at once, so this one must leave the other's folder alone.
    clean: ["!page/**"],
  },
  {
    entry: ["src/ui/page/{main.tsx,index.html,icon.svg}"],
    outDir: "dist/page",
    tsconfig: "src/ui/page/tsconfig.json",
    format: "esm",
    platform: "browser",
    loader: { ".html": "copy", ".svg": "copy" },
    minify: true,
    clean: true,
  },
]);
