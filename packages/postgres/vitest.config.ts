import { defineConfig } from "vitest/config";

// The tests start real servers and processes, which a loaded machine is slow to do.
export default defineConfig({
  test: {
    globalSetup: "test/say-what-is-skipped.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
