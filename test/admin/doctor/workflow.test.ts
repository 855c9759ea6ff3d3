import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { branchesOf } from "../../../src/admin/doctor/branches.ts";
import { secretsWithinReach } from "../../../src/admin/doctor/exposure.ts";
import { OWN_TOKEN } from "../../../src/admin/doctor/github-repo.ts";
import { checkEvents, triggersOf } from "../../../src/admin/doctor/triggers.ts";
import { jobFor, parseWorkflow } from "../../../src/admin/doctor/workflow-file.ts";
import { dispatchFaults, permissionFindings, stageFindings } from "../../../src/admin/doctor/workflow.ts";
import { parseConfig } from "../../../src/config/parse.ts";
import { projectRoot } from "../../rig/bundle.ts";
import { NODE, written } from "../init/variants.ts";
import { INSTALLED, working } from "./clinic.ts";

const config = parseConfig("");

function said(text, { isEnterpriseServer = false, hasApp = true } = {}) {
  const workflow = parseWorkflow(text);
  const stage = jobFor(workflow, "workflow_dispatch");
  const more = stage
    ? [
        ...stageFindings(workflow, stage, { config, isEnterpriseServer }),
        ...permissionFindings(workflow, stage, hasApp),
      ]
    : [];
  return [...dispatchFaults(workflow, stage), ...more].map(({ level, message }) => `${level}: ${message}`);
}

describe("Castle's own workflow", () => {
  it("is sound as shipped, whatever its copy of Castle is named", () => {
    expect(said(INSTALLED)).toEqual([]);
    expect(said(INSTALLED.replaceAll("acme/castle", "acme/robot"))).toEqual([]);
  });

  it.for([
    ["acme/castle@v1", `your-org/castle@${"0".repeat(40)}`, /^fault: `uses:` is still the placeholder/],
    ["  requester:\n", "  asker:\n", /^fault: .*lacks the input `requester`/],
    ["  workflow_dispatch:", "  workflow_call:", /^fault: .*no job that runs Castle/],
    ["Castle #{0}", "Issue {0}", /^fault: `run-name`/],
    ["castle-${{ inputs.issue }}", "castle", /^fault: .*one concurrency group for each issue/],
    [
      "castle-${{ inputs.issue }}",
      "castle-${{ inputs.issue }}-${{ inputs.request }}",
      /^fault: .*one concurrency group/,
    ],
    ["queue: max", "queue: max\n      cancel-in-progress: true", /^fault: `cancel-in-progress`/],
    ["id-token: write", "id-token: none", /^fault: .*`id-token: write`/],
    ["checks: read", "checks: none", /^warning: .*`checks: read`, which it needs while the App is down/],
    ["queue: max", "queue: single", /^warning: Without `queue: max`/],
    ["cache-mode: none", "cache-mode: write", /^warning: .*caches/],
    ["timeout-minutes: 120", "timeout-minutes: 30", /^warning: .*after 30 minutes/],
  ] as const)("is faulted when %j becomes %j", ([from, to, finding]) => {
    expect(said(INSTALLED.replace(from, to))).toEqual([expect.stringMatching(finding)]);
  });

  it("is sound as castle init writes it", () => {
    expect(said(written({ toolchains: [NODE], hasApp: true }))).toEqual([]);
    expect(said(written({ isEnterpriseServer: true }), { isEnterpriseServer: true })).toEqual([]);
  });

  it("has other keys on an Enterprise Server", () => {
    expect(said(INSTALLED, { isEnterpriseServer: true })).toEqual([expect.stringContaining("knows neither")]);
    expect(said(INSTALLED.replace(/ +(queue|cache-mode):.*\n/g, ""), { isEnterpriseServer: true })).toEqual([]);
  });

  it("in its first form is sound, and takes only manual runs without an App", () => {
    const text = readFileSync(join(projectRoot, "test/e2e/modes/first-workflow.yml"), "utf8").replace(
      /your-org\/castle@0+/,
      "acme/castle@v1",
    );
    const triggers = triggersOf({
      workflow: parseWorkflow(text),
      jobToken: OWN_TOKEN,
      config,
      findings: [],
      isBoardSeen: null,
    });
    expect(said(text)).toEqual([]);
    expect(working({ triggers })).toEqual(["manual runs"]);
  });

  it("leaves the config's `review` to the sweep, unless it was written for that", () => {
    const warnings = (text) => {
      const known = { jobToken: OWN_TOKEN, config: parseConfig("review: check"), findings: [], isBoardSeen: null };
      return JSON.stringify(checkEvents(triggersOf({ ...known, workflow: parseWorkflow(text) })));
    };
    const released = readFileSync(join(projectRoot, "test/e2e/their-pull/released-workflow.yml"), "utf8");
    const withTriggers = released.replace("[closed] }", "[closed, opened, reopened, ready_for_review, synchronize] }");
    expect(warnings(written({ reviewsPushes: true }))).toBe("[]");
    for (const text of [written(), released, withTriggers])
      expect(warnings(text)).toContain("waits for the next sweep");
  });
});

describe("another workflow", () => {
  const KEY = "env: { KEY: '${{ secrets.KEY }}' }";
  const reach = (on, ...job) =>
    secretsWithinReach(parseWorkflow(`on: ${on}\njobs:\n  ci:\n    ${job.join("\n    ")}`), branchesOf(config, "main"));

  it.for([
    ["push", KEY],
    ["[pull_request]", KEY],
    ["{ push: { branches: ['**'] } }", KEY],
    ["{ push: { branches: ['castle**'] } }", KEY],
    ["{ push: { branches-ignore: [main] } }", KEY],
    ["{ pull_request: { branches: [main] } }", KEY],
    ["push", KEY, "if: github.repository == 'acme/app' && !cancelled()"],
    ["pull_request", KEY, "if: github.event.pull_request.head.repo.full_name == github.repository"],
    ["pull_request_target", KEY, "steps: [{ with: { ref: '${{ github.event.pull_request.head.sha }}' } }]"],
    ["workflow_run", KEY, "steps: [{ with: { ref: '${{ github.event.workflow_run.head_sha }}' } }]"],
    ["push", "env: { KEY: \"${{ secrets['key'] }}\" }"],
  ])("is named when it runs on %s with %s %s", ([on, ...job]) => {
    expect(reach(on, ...job)).toEqual(["KEY"]);
  });

  it.for([
    ["{ push: { branches: [main, '*'] } }", KEY],
    ["{ push: { branches: ['**', '!castle/**'] } }", KEY],
    ["{ push: { tags: ['v*'] } }", KEY],
    ["{ pull_request: { types: [closed] } }", KEY],
    ["{ pull_request: { branches: [release] } }", KEY],
    ["pull_request_target", KEY],
    ["[push, pull_request]", KEY, "if: github.repository == 'acme/app' && github.ref == 'refs/heads/main'"],
    ["[push, pull_request]", KEY, "if: ${{ !startsWith(github.head_ref || github.ref_name, 'castle/') }}"],
    ["push", KEY, "needs: gate\n  gate: { if: \"startsWith(github.ref, 'refs/tags/')\" }"],
    ["push", "env: { KEY: '${{ secrets.GITHUB_TOKEN }}' }", "name: no secrets.HERE"],
    ["push", "env: { FOUND: '${{ steps.secrets.outputs.found }} ${{ needs.scan-secrets.result }}' }"],
  ])("is not named when it runs on %s with %s %s", ([on, ...job]) => {
    expect(reach(on, ...job)).toEqual([]);
  });

  it("is named for inherited secrets and for a cloud login", () => {
    expect(reach("push", "secrets: inherit", "permissions: { id-token: write }")).toEqual([
      "every secret",
      "an OIDC token",
    ]);
  });
});
