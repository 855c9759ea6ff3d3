import { CONFIG_PATH } from "../../config/schema.ts";
import { planFor } from "../../gates/detect.ts";
import { openGates } from "../../gates/gates.ts";
import { describeStep } from "../../gates/plan.ts";
import { gateOptions } from "../../workspace/gate-options.ts";
import type { Job } from "../../job/job.ts";
import type { GateResult } from "../../pipeline/evidence.ts";
import { checkSandbox } from "../../sandbox/sandbox.ts";
import { attempt, fault, inWords, isFault, ok, untried, warning, type Finding } from "./finding.ts";
import { tryPages } from "./preview.ts";

const NO_TESTS = `No test command was found, so pull requests will say that no test ran. Name one under \`gates.test\` in ${CONFIG_PATH}.`;

export const SANDBOX_OFF = "It is off, so the agent's commands can read every key and token. Set `sandbox` to on.";

export const trySandbox = ({ options: { sandbox: mode, bundle, env } }: Job): Promise<Finding[]> =>
  attempt("Sandbox", async () => {
    if (mode === "off") return [warning("Sandbox", SANDBOX_OFF)];
    await checkSandbox({ mode, bundle, env, allow: [], ports: [], pass: {} });
    return [ok("Sandbox", "A command runs inside it.")];
  });

async function planOf(job: Job) {
  const plan = await planFor(
    job.repos.repository,
    await job.repos.toRead([]),
    job.config,
    job.repos.layoutOf(job.repos.home),
  );
  return { plan, gaps: plan.gates.some(({ kind }) => kind === "test") ? [] : [warning("Gates", NO_TESTS)] };
}

/** Names the gates without running them. */
export const listGates = (job: Job): Promise<Finding[]> =>
  attempt("Gates", async () => {
    const { plan, gaps } = await planOf(job);
    if (plan.gates.length === 0) return gaps;
    const names = inWords(plan.gates.map(({ name }) => name));
    return [...gaps, untried("Gates", `Found ${names}. Try them with \`castle doctor --gates\`.`)];
  });

/** The sandbox, then set-up and each gate inside it, as a job measures its base. */
export async function tryGates(job: Job): Promise<Finding[]> {
  const boundary = await trySandbox(job);
  if (boundary.some(isFault)) return [...boundary, untried("Gates", "They need the sandbox.")];
  if (job.options.toolchain === "failure")
    return [...boundary, fault("Set-up", "A step of the workflow before Castle's has failed. The run's log says why.")];
  return [...boundary, ...(await attempt("Set-up", () => measure(job)))];
}

async function measure(job: Job): Promise<Finding[]> {
  const { plan, gaps } = await planOf(job);
  const deadline = Date.now() + job.config.limits.stageMinutes * 60_000;
  const context = { repos: job.repos, machine: job.machine, deadline, signal: job.options.cancel };
  const gates = await openGates(await gateOptions(context, (await job.repos.home.target()).commit));
  const setUp = ok(
    "Set-up",
    plan.setup.length > 0 ? `${inWords(plan.setup.map(describeStep))} passed.` : "None needed.",
  );
  try {
    const results = await attempt("Gates", async () => (await gates.onBase()).map(findingOf));
    return [setUp, ...gaps, ...results, ...(await tryPages(job, gates))];
  } finally {
    await gates.close();
  }
}

function findingOf({ name, command, verdict, summary, detail, alreadyFailing, flaky }: GateResult): Finding {
  const [check, said] = [`Gate ${name}`, `\`${command}\`: ${summary}.`];
  if (verdict === "not-run") return warning(check, `${said} The first change will have to add tests.`);
  if (verdict === "failed") {
    const remedy = `Every change would have to fix that. Fix it first, or change \`gates.${name}\`; \`false\` drops it.`;
    return { check, level: "fault", message: `${said} ${remedy}`, output: detail };
  }
  if (verdict === "already-failing")
    return {
      ...warning(check, `${said} Castle overlooks these until you fix them.`),
      output: alreadyFailing?.join("\n"),
    };
  return flaky
    ? { ...warning(check, `${said} These passed only at the second try.`), output: flaky.join("\n") }
    : ok(check, said);
}
