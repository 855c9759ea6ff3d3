import { Type } from "typebox";
import type { Invocation } from "../admin/locate.ts";
import { isRunName } from "../admin/logs/find.ts";
import type { IssueStatus } from "../admin/status/scanner.ts";
import { Crew } from "../agent/role/crew.ts";
import { KeptSetUps } from "../gates/kept.ts";
import { isDiskFull } from "../git/git.ts";
import { withJobDirectory } from "../job/directory.ts";
import type { JobOptions } from "../job/options.ts";
import { runJob } from "../job/run.ts";
import { findCheckout, findRef, organisationAt, type Checkout } from "../local/checkout.ts";
import { issueOf, recordPattern, type IssueFile } from "../local/issue-file.ts";
import { Mailbox } from "../local/mailbox.ts";
import { copyMemory } from "../local/memory.ts";
import { LocalTracker, type LocalIssue, type LocalOptions } from "../local/tracker.ts";
import { UsageError } from "../local/usage-error.ts";
import { Id, maskProse } from "../pipeline/stored.ts";
import { Redactor, secretsIn } from "../redact/redact.ts";
import { oneLine } from "../render/code.ts";
import { spendLine } from "../render/figures.ts";
import { logText } from "../render/log-text.ts";
import { CrewPanel } from "./crew-panel.ts";
import { checkBeforeRun, dryRun, dryRunText } from "./dry-run.ts";
import { issueNamed, issueOfRun } from "./issue-source.ts";
import { localJobOptions } from "./job-options.ts";
import { Progress } from "./progress.ts";
import { EXIT_CODES, printAnswer, resultOf, resultText } from "./result.ts";

export interface RunOptions extends LocalOptions {
  model?: string;
  org?: string;
  repo?: string;
  json?: boolean;
  dryRun?: boolean;
  sandbox: "on" | "off";
}

/** The identifiers in what `--json` prints, with or without `--dry-run`. */
const PRINTED = Type.Object({
  status: Id,
  branch: Id,
  base: Id,
  stages: Type.Array(Type.Object({ stage: Id, model: Id })),
});

const DISK_FULL =
  "The disk is full, so the run cannot go on. Its work is kept up to the last checkpoint. Free some space, and run it again.";

const TITLE_CHARS = 200;

/**
 * The same pipeline as on GitHub, one job after another in this process. Returns the exit code.
 * With no issue, the `question` stands in for one. `known` is the issue's record, if it has been looked up.
 */
export async function runLocally(
  typed: string | undefined,
  options: RunOptions,
  invocation: Invocation,
  known?: IssueStatus,
): Promise<number> {
  const redactor = new Redactor(secretsIn(invocation.env));
  const warn = (text: string) => progress.log("warning", redactor.redact(text));
  const context = { terminal: invocation, redactor, repo: options.repo, warn };
  const { words, task = "" } = options.question ?? {};
  const issue: LocalIssue =
    typed === undefined
      ? issueOf(`Question: ${oneLine(words ?? task).slice(0, TITLE_CHARS)}`, "", redactor)
      : await (known && isRunName(typed.trim()) ? issueOfRun(known, context) : issueNamed(typed, context));
  const checkout = await findCheckout(invocation.cwd);
  issue.recordRef = (await findRef(checkout, recordPattern(issue))) ?? issue.recordRef;
  const organisation = organisationAt(invocation.cwd, options.org);
  const unlock = options.dryRun ? undefined : lock(issue, checkout);
  const crew = new Crew();
  const progress: Progress = new Progress(process.stderr, new CrewPanel(crew, (text) => progress.log("step", text)));
  const tracker = new LocalTracker(issue, checkout, options, (key, body) => key !== "status" && progress.show(body));
  const live = {
    activity: "Getting ready",
    since: Date.now(),
    get crew() {
      return crew.lines();
    },
  };
  const leave = options.dryRun ? undefined : tracker.mailbox.reportPresence(live);
  const jobOptions: JobOptions = {
    ...localJobOptions(invocation, checkout, issue, tracker),
    ...options,
    organisation,
    crew,
    recordDir: checkout.gitDir,
    redactor,
    cancel: whenInterrupted(),
    log(kind, text) {
      if (kind === "tool" || kind === "step") live.activity = text;
      progress.log(kind, text);
    },
  };
  const print = (value: object, text: string) => {
    progress.close();
    const mask = (prose: string) => redactor.redact(prose);
    console.log(options.json ? JSON.stringify(maskProse(PRINTED, value, mask)) : mask(logText(text)));
  };

  try {
    if (checkout.warning) progress.log("warning", checkout.warning);
    if (options.dryRun) {
      const plan = await dryRun(jobOptions);
      redactor.exempt(plan.branch);
      print(plan, dryRunText(plan));
      return EXIT_CODES.ready;
    }
    if (!options.draft) await checkBeforeRun(jobOptions);
    if (!options.draft) await copyMemory(invocation, warn);
    const outcome = await withJobDirectory(jobOptions, async (dir) => {
      const kept = new KeptSetUps(dir);
      for (;;) {
        const latest = await runJob({ ...jobOptions, kept });
        if (!tracker.takeNext()) return latest;
        live.since = Date.now();
      }
    });
    if (tracker.answer !== undefined) {
      progress.close();
      const code = printAnswer(tracker.answer);
      console.error(spendLine(outcome.state.spend));
      return code;
    }
    const result = resultOf(outcome, tracker.reference);
    print(result, resultText(result, outcome.state.spend));
    return EXIT_CODES[result.status];
  } catch (error) {
    throw isDiskFull(error) ? new Error(`${DISK_FULL}\n${(error as Error).message}`) : error;
  } finally {
    await leave?.();
    unlock?.();
    progress.close();
  }
}

function lock({ title, recordRef }: IssueFile, { gitDir }: Checkout): () => void {
  const unlock = new Mailbox(gitDir, recordRef).lock();
  if (unlock) return unlock;
  throw new UsageError(
    `Another "castle run" is already working on "${title}" in this repository. Wait for it, or stop it with "castle stop". "castle status --watch" follows it.`,
  );
}

/** Ctrl-C, a kill, a closed terminal and a closed pipe all end the run with its work saved. */
function whenInterrupted(): AbortSignal {
  const cancel = new AbortController();
  const abort = () => cancel.abort();
  // A second Ctrl-C finds no handler, and ends the process at once. A hang-up often comes twice.
  process.once("SIGINT", abort).once("SIGTERM", abort).on("SIGHUP", abort);
  for (const stream of [process.stdout, process.stderr]) stream.on("error", abort);
  return cancel.signal;
}
