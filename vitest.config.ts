import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "vitest/config";

// .ci/run installs Node 24 there. Action jobs and the App run on the first `node` on PATH, and the CLI on the tests' own Node.
const tools = join(import.meta.dirname, ".tools/bin");

// The slow stories. `npm run test:long` runs them, so that `npm test` stays under ten minutes on two cores.
const LONG = ["test/**/*.long.test.ts"];
// Other files share a process, and so the rig's compiled schemas. These replace globals or clean up per file.
const ISOLATED = [
  "test/app/plain-octokit.test.ts",
  "test/github/{client,credentials,tracker}.test.ts",
  "test/agent/{faults,limits,models}.test.ts",
];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["test/**/*.test.ts"], exclude: [...ISOLATED, ...LONG], isolate: false },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED, exclude: LONG } },
      { extends: true, test: { name: "long", include: LONG, isolate: false } },
    ],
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
