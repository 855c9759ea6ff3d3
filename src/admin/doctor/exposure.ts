import picomatch from "picomatch";
import { WORKFLOW_PATH } from "../../github/route/events.ts";
import type { Job } from "../../job/job.ts";
import { branchesOf, type Branches } from "./branches.ts";
import { mayHold } from "./expressions.ts";
import { inWords, ok, untried, warning, type Finding } from "./finding.ts";
import { parseWorkflow, permissionOf, type Filters, type Workflow, type WorkflowJob } from "./workflow-file.ts";

const CHECK = "CI secrets";
const MOST_NAMED = 4;

/** What Castle itself does to a pull request. */
const ACTIVITY = ["opened", "synchronize", "ready_for_review", "converted_to_draft", "edited", "review_requested"];
const CHECKS_OUT_HEAD = /head[._](sha|ref|branch)|merge_commit_sha|refs\/pull\/|gh pr checkout/;

/** Names the workflows in which code that a model wrote would run beside a secret. */
export async function checkExposure({ repos: { repository }, trusted, config, options }: Job): Promise<Finding[]> {
  const branches = branchesOf(config, options.defaultBranch);
  const paths = (await repository.files(trusted.commit))
    .map(({ path }) => path)
    .filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) && path !== WORKFLOW_PATH);
  const texts = await repository.read(trusted.commit, paths);
  const [exposed, unread] = [[] as string[], [] as string[]];
  let followsRuns = false;
  for (const [index, path] of paths.entries()) {
    const file = path.slice(path.lastIndexOf("/") + 1);
    try {
      const workflow = parseWorkflow(texts[index] ?? "");
      const secrets = secretsWithinReach(workflow, branches);
      followsRuns ||= secrets.length > 0 && "workflow_run" in workflow.on;
      const more = secrets.length > MOST_NAMED ? [`${secrets.length - MOST_NAMED} more`] : [];
      if (secrets.length > 0) exposed.push(`${file} (${[...secrets.slice(0, MOST_NAMED), ...more].join(", ")})`);
    } catch {
      unread.push(file);
    }
  }
  const when = config.draft === "early" ? "before any review, as `draft` is early" : "before a person has read them";
  // After another run, both usual names are the default branch's.
  const branch = `${followsRuns ? "github.event.workflow_run.head_branch || " : ""}github.head_ref || github.ref_name`;
  const guard = `if: \${{ !startsWith(${branch}, '${config.branchPrefix}') }}`;
  const remedy = `Unless an environment holds those jobs for a reviewer, give them \`${guard}\`.`;
  return [
    exposed.length > 0
      ? warning(CHECK, `${inWords(exposed)} would run Castle's commits with secrets, ${when}. ${remedy}`)
      : ok(CHECK, `No ${unread.length > 0 ? "other " : ""}workflow runs Castle's commits with a secret.`),
    ...(unread.length > 0 ? [untried(CHECK, `${inWords(unread)} cannot be read as a workflow.`)] : []),
  ];
}

export function secretsWithinReach(workflow: Workflow, branches: Branches): string[] {
  const names = eventsOf(workflow, branches).flatMap(({ github, runsHead }) => {
    const mayRun = (job: WorkflowJob | undefined, depth = 0): boolean =>
      job !== undefined &&
      mayHold(job.if, { github }) &&
      // A skipped job skips those that need it, unless their `if` has a status function.
      (depth > 10 ||
        /(always|cancelled|failure)\(\)/.test(String(job.if)) ||
        [job.needs ?? []].flat().every((name) => mayRun(workflow.jobs[name], depth + 1)));
    return Object.values(workflow.jobs)
      .filter((job) => mayRun(job) && (runsHead || CHECKS_OUT_HEAD.test(JSON.stringify(job))))
      .flatMap((job) => secretsOf(workflow, job));
  });
  return [...new Set(names)];
}

/** The events that Castle's work triggers. Where `runsHead` is false, a job has to fetch that work on purpose. */
function eventsOf({ on }: Workflow, { own, targets }: Branches) {
  const isForPulls = (filters: Filters | undefined) =>
    filters &&
    targets.some((target) => admits(filters, target)) &&
    [filters.types ?? ACTIVITY].flat().some((type) => ACTIVITY.includes(type));
  const onlyTags = (filters: Filters) =>
    (filters.tags ?? filters["tags-ignore"]) && !(filters.branches ?? filters["branches-ignore"]);
  const pull = {
    head_ref: own,
    ref: "refs/pull/1/merge",
    ref_name: "1/merge",
    event: { pull_request: { head: { ref: own }, merged: false } },
  };
  const push = { head_ref: "", ref: `refs/heads/${own}`, ref_name: own, ref_type: "branch" };
  return [
    on.push &&
      !onlyTags(on.push) &&
      admits(on.push, own) && { github: { ...push, event_name: "push" }, runsHead: true },
    isForPulls(on.pull_request) && { github: { ...pull, event_name: "pull_request" }, runsHead: true },
    isForPulls(on.pull_request_target) && {
      github: { head_ref: own, event: pull.event, event_name: "pull_request_target" },
      runsHead: false,
    },
    on.workflow_run &&
      admits(on.workflow_run, own) && {
        github: { event_name: "workflow_run", event: { workflow_run: { head_branch: own } } },
        runsHead: false,
      },
  ].flatMap((event) => event || []);
}

/** The last pattern that matches decides. */
function admits(filters: Filters, branch: string): boolean {
  const matches = (patterns: string | string[]) =>
    [patterns]
      .flat()
      .map(String)
      .findLast((pattern) => picomatch.isMatch(branch, pattern.replace(/^!/, "").replace(/([^/])\*\*/, "$1{*,*/**}")))
      ?.startsWith("!") === false;
  return filters.branches ? matches(filters.branches) : !matches(filters["branches-ignore"] ?? []);
}

function secretsOf(workflow: Workflow, job: WorkflowJob): string[] {
  const text = JSON.stringify([workflow.env, job]);
  const expressions = text.match(/\$\{\{.*?\}\}/g)?.join(" ") ?? "";
  const named = [...expressions.matchAll(/(?<![\w.-])secrets(?:\.|\[')([\w-]+)/gi)].map(([, name = ""]) =>
    name.toUpperCase(),
  );
  return [
    ...(text.includes('"secrets":"inherit"') || /\(\s*secrets\s*\)|(?<![\w.-])secrets\[(?!')/i.test(expressions)
      ? ["every secret"]
      : []),
    ...named.filter((name) => name !== "GITHUB_TOKEN"),
    ...(permissionOf(workflow, job, "id-token") === "write" ? ["an OIDC token"] : []),
  ];
}
