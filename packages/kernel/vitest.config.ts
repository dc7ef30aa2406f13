import { defineConfig } from "vitest/config";

// Most tests start real processes, which a loaded machine is slow to do.
export default defineConfig({
  test: { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 60_000 } } },
});
