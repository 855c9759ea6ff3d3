import { createClient } from "../../../src/github/client.ts";
import { sweep } from "../../../src/github/route/sweep/sweep.ts";
import { wholeState } from "../../pipeline/whole-state.ts";
import { openPull } from "../../rig/github/issues.ts";
import { PullHandle } from "../../rig/pull.ts";
import { startWorld, type WorldOptions } from "../../rig/world.ts";

/** A world with no App, whose runs stay queued, so that a test sees what the workflow's triggers alone do. */
export async function startServerless(t, options: WorldOptions = {}) {
  const world = await startWorld(t, { auth: "personal", ...options });
  const { github } = world;
  github.runner.pause();
  github.nextSecond = async () => {};
  const api = createClient({ apiUrl: github.apiUrl, token: async () => world.secrets.CASTLE_TOKEN, onWait() {} });

  /** Sweeps in this process. */
  async function sweepNow(now?: Date) {
    const [lines, runs, requests] = [[] as string[], world.runs.length, github.requests.length];
    const note = (line) => void lines.push(line);
    const log = { info: note, warn: note, fail: (error) => t.expect.soft(error).toBeUndefined() };
    await sweep(api, { repo: { owner: "acme", repo: "app" }, branch: "main" }, log, now);
    return {
      log: lines.join("\n"),
      woken: world.runs.slice(runs).map(({ inputs }) => `#${inputs.issue} ${inputs.request}`),
      requests: github.requests.slice(requests).map(({ operation, route }) => operation ?? route),
    };
  }

  /** As if each waiting run had found nothing to do. */
  async function finishRuns() {
    for (const run of world.runs.filter(({ conclusion }) => !conclusion)) {
      await run.kill();
      run.conclusion = "success";
    }
  }

  const record = (issue, state: object) =>
    world.commit(issue.recordRef, { "state.json": JSON.stringify(wholeState(issue.number, state)) });

  /** An issue whose approved work waits in a pull request. */
  async function openReady({
    state = {},
    checks = { state: "passed", names: [] },
    repository = world.repository,
  } = {}) {
    const issue = world.openIssue();
    const branch = `castle/${issue.number}-fix`;
    const base = await repository.git("rev-parse", "main");
    const sha = await repository.commit(branch, { [`file-${issue.number}`]: "Castle's\n" });
    const body = `<!-- castle:issue ${issue.number} -->`;
    const { number } = await openPull(github, repository, {
      head: branch,
      base: "main",
      title: "Fix",
      body,
      author: "bob",
    });
    const head = { sha, tree: "t", evidence: { tree: "t", gates: [], weakenings: [], proof: { verdict: "proven" } } };
    const work = {
      target: "main",
      base,
      branch,
      head,
      approvedTree: "t",
      pushed: sha,
      published: [sha],
      checks,
      pull: { number },
    };
    const repos =
      repository === world.repository
        ? { ".": work }
        : {
            ".": { ...work, pull: undefined, pushed: undefined },
            ".repos/lib": { ...work, repo: repository.fullName },
          };
    await record(issue, { status: "ready", repos, ...state });
    return { issue, pull: new PullHandle(github, repository.pulls.at(-1)) };
  }

  return { world, github, issue: world.openIssue(), sweepNow, finishRuns, record, openReady };
}
