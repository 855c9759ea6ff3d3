import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "vitest/config";

// .ci/run installs Node 24 there. Action jobs run on the first `node` on PATH, and the CLI on the tests' own Node.
const tools = join(import.meta.dirname, ".tools/bin");

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    env: { PATH: `${tools}${delimiter}${process.env.PATH}` },
    // An end-to-end test runs a chain of jobs, each a fresh process. Timeouts are only there to end a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Most workers wait for child processes, so vitest's default of one less than the cores leaves a core idle.
    maxWorkers: availableParallelism() + 1,
    maxConcurrency: 2,
    slowTestThreshold: 5_000,
  },
});
