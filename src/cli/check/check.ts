import type { ProjectOptions } from "../../admin/doctor/project.ts";
import type { Invocation } from "../../admin/locate.ts";
import { displayFor, flat } from "../../admin/status/display.ts";
import { CONFIG_PATH } from "../../config/schema.ts";
import { Git } from "../../git/git.ts";
import { findCheckout, type Checkout } from "../../local/checkout.ts";
import { UsageError } from "../../local/usage-error.ts";
import { plural } from "../../pipeline/plural.ts";
import { evidenceText } from "../../render/evidence.ts";
import { logText } from "../../render/log-text.ts";
import { declaresNoBehaviour } from "../../workspace/evidence.ts";
import { INTERRUPTED } from "../interruption.ts";
import { projectOptionsFor } from "../job-options.ts";
import { Progress } from "../progress.ts";
import { Commits, short, UNSHALLOW, type Branch, type Range } from "./commits.ts";
import { examine } from "./examine.ts";
import { Output } from "./output.ts";
import { recentChanges } from "./recent.ts";
import { EXIT_CODES, jsonOf, overallStatus, statusOf, totalsOf, type Outcome, type Status } from "./result.ts";
import * as table from "./table.ts";

export interface CheckOptions {
  base?: string;
  head: string;
  last?: string;
  json?: boolean;
  sandbox: "on" | "off";
}

/** Faults that every other commit of a replay would meet too. */
const ENDS_REPLAY = ["SandboxError", "ConfigError"];

/** Prints the evidence for a range, or for each of the last commits, and returns the exit code. */
export async function check(options: CheckOptions, invocation: Invocation): Promise<number> {
  const progress = new Progress(process.stderr);
  const projectOptions = projectOptionsFor(invocation, options.sandbox, progress);
  const output = new Output(progress, projectOptions.redactor, options.json ?? false);
  try {
    const count = options.last === undefined ? undefined : countIn(options.last);
    const checkout = await findCheckout(invocation.cwd);
    const commits = new Commits(checkout);
    const head = await commits.resolve("--head", options.head);
    const context = { projectOptions, checkout, commits, output, head, target: await commits.defaultBranch() };
    if (head === (await commits.resolve("--head", "HEAD")) && (await commits.hasUncommitted()))
      projectOptions.log(
        "warning",
        "There are uncommitted changes. Only commits are checked, so commit what should count.",
      );
    return EXIT_CODES[await (count === undefined ? checkRange(context, options.base) : replay(context, count))];
  } catch (error) {
    const isInterrupted = projectOptions.cancel.aborted;
    output.error(isInterrupted ? "The check was interrupted." : reasonOf(error));
    return isInterrupted ? INTERRUPTED : EXIT_CODES.error;
  } finally {
    progress.close();
  }
}

interface Context {
  projectOptions: ProjectOptions;
  checkout: Checkout;
  commits: Commits;
  output: Output;
  head: string;
  /** The default branch. */
  target: Branch | undefined;
}

function countIn(text: string): number {
  if (/^\s*0*[1-9]\d*\s*$/.test(text)) return Number(text);
  throw new UsageError(`--last takes a number of commits, such as 10, not "${text}".`);
}

async function checkRange(context: Context, baseRef: string | undefined): Promise<Status> {
  const { commits, output, head, projectOptions } = context;
  const base = await baseOf(context, baseRef);
  const [onBase, onHead] = [await commits.blob(base, CONFIG_PATH), await commits.blob(head, CONFIG_PATH)];
  if (onBase !== onHead)
    projectOptions.log(
      "warning",
      `${CONFIG_PATH} differs on the base, and the base's version is used. \`castle doctor --gates\` tries yours.`,
    );
  const outcome = await outcomeOf(context, { base, head }, base);
  if ("reason" in outcome) output.error(outcome.reason, jsonOf(outcome));
  else output.result(fullText(outcome), jsonOf(outcome));
  return statusOf(outcome);
}

async function baseOf({ commits, head, target }: Context, ref: string | undefined): Promise<string> {
  const from = ref === undefined ? target : { ref, commit: await commits.resolve("--base", ref) };
  if (!from)
    throw new UsageError("No default branch was found to compare with. Name the base: `castle check --base <branch>`.");
  const base = await commits.mergeBase(from, head);
  if (base !== head) return base;
  throw new UsageError(
    `There is nothing to compare: ${short(head)} is already in ${from.ref}. ` +
      "Try `castle check --base HEAD~1` for the last commit, or `castle check --last 5` for recent ones.",
  );
}

async function replay(context: Context, count: number): Promise<Status> {
  const { commits, output } = context;
  const ranges = await rangesToReplay(context, count);
  // The question is how Castle would treat the project as it is configured now, even where --head looks further back.
  const config = await commits.resolve("--head", "HEAD");
  const hasConfig = (await commits.blob(config, CONFIG_PATH)) !== undefined;
  output.note(
    hasConfig
      ? `Each commit is checked with the ${CONFIG_PATH} at HEAD.`
      : `HEAD has no ${CONFIG_PATH}, so the defaults apply.`,
  );
  const display = displayFor(process.stdout);
  output.text(table.heading(display));
  const outcomes: Outcome[] = [];
  for (const range of ranges) {
    const outcome = await outcomeOf(context, range, config);
    outcomes.push(outcome);
    output.text(table.row(outcome, display));
  }
  const status = overallStatus(outcomes);
  const [only] = count === 1 ? outcomes : [];
  output.result(`\n${only ? fullText(only) : table.totals(outcomes)}`, {
    status,
    totals: totalsOf(outcomes),
    commits: outcomes.map(jsonOf),
  });
  return status;
}

async function rangesToReplay({ checkout, commits, head, projectOptions }: Context, count: number): Promise<Range[]> {
  const ranges = await recentChanges(
    { ...projectOptions, git: new Git(checkout.gitDir, projectOptions.env) },
    head,
    count,
  );
  if (ranges.length === count) return ranges;
  const remedy = (await commits.isShallow()) ? ` ${UNSHALLOW}` : "";
  if (ranges.length === 0)
    throw new UsageError(`No commit up to ${short(head)} changes both source and tests.${remedy}`);
  projectOptions.log(
    "warning",
    `Found only ${plural(ranges.length, "commit")} with changes to both source and tests.${remedy}`,
  );
  return ranges;
}

async function outcomeOf(context: Context, range: Range, config: string): Promise<Outcome> {
  const { projectOptions, checkout, commits, target } = context;
  const started = Date.now();
  const subject = await commits.subjectOf(range.head);
  const behaviour = !declaresNoBehaviour(await commits.subjects(range));
  projectOptions.log("step", `Checking ${short(range.head)} against ${short(range.base)}`);
  const found = await examine(projectOptions, checkout, {
    ...range,
    config,
    behaviour,
    target: target?.name ?? checkout.branch,
  }).then(
    (evidence) => ({ evidence }),
    (error: Error) => (ENDS_REPLAY.includes(error.name) ? Promise.reject(error) : { reason: reasonOf(error) }),
  );
  // A gate that was cut short has no verdict.
  projectOptions.cancel.throwIfAborted();
  return { ...range, subject, seconds: Math.round((Date.now() - started) / 1000), ...found };
}

function reasonOf(error: unknown): string {
  const { name, message } = error as Error;
  return name === "TimeoutError"
    ? `The check ran out of time. Raise \`limits.stageMinutes\` in ${CONFIG_PATH}.`
    : message;
}

function fullText(outcome: Outcome): string {
  if ("reason" in outcome) return logText(outcome.reason);
  const { base, head, subject, evidence } = outcome;
  return `${short(base)}..${short(head)}  ${flat(subject)}\n\n${logText(evidenceText(evidence))}`;
}
