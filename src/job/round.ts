import pLimit from "p-limit";
import { brief, findingsBrief, formattedBrief, section, specBrief } from "../agent/briefing.ts";
import { faultsBrief, mutantsBrief, provenBrief } from "../agent/evidence-briefing.ts";
import { stillMarked } from "../git/history.ts";
import { describe, faultsIn, type Evidence, type Weakening } from "../pipeline/evidence.ts";
import { withReasons, type Reason } from "../pipeline/reasons.ts";
import { reviewSchema, type Implementation } from "../pipeline/reports.ts";
import { conflictsOf, isSettled } from "../pipeline/repos.ts";
import { currentSpec, isFinished, type Spec } from "../pipeline/specs.ts";
import { isGreen, type Commit } from "../pipeline/work.ts";
import { digest } from "../tools/digest.ts";
import { roundStart, specsFolder, unfinished, withSpecFiles } from "./commits.ts";
import type { Job } from "./job.ts";
import { isLockFile, relockCommand } from "../languages/lock-files.ts";
import { commitWhole } from "./repos/fold.ts";
import { dropUndone } from "./repos/replace.ts";
import { readingRoom } from "./room.ts";
import type { Shift } from "./shift.ts";
import { shownDiff } from "./shown-diff.ts";
import { talk } from "./talk.ts";
import type { Workshop } from "./workshop.ts";

/** What Castle does with the developer's work tree: keeps it safe, and judges it on each submit. */
export class Round {
  /** The whole branch changes nothing. */
  isEmpty = false;
  readonly #shift: Shift;
  readonly #job: Job;
  readonly #workshop: Workshop;
  readonly #spec: Spec | undefined;
  readonly #attempt: number;
  readonly #oneAtATime = pLimit(1);
  readonly #redAttempts = new Set<string>();
  /** All that the developer has given in this round, and the findings that had one before it. */
  readonly #reasons: Reason[] = [];
  readonly #explained: Weakening[];
  /** The latest evidence. A submit that only adds reasons needs no new runs. */
  #checked: Evidence | undefined;
  /** The work tree as it was last committed. A commit that failed must be tried again. */
  #lastSnapshot: string;
  /** The tree that the reviewer has read, and whether it passed. */
  #reviewed: { tree: string; passed: boolean } | undefined;
  /** What the formatter rewrote at the last submit. */
  #formatted: string[] = [];
  #isOver = false;
  #closing: Promise<void> | undefined;

  constructor(shift: Shift, workshop: Workshop) {
    this.#shift = shift;
    this.#job = shift.job;
    this.#workshop = workshop;
    this.#spec = currentSpec(shift.job.state.specs);
    this.#attempt = shift.job.state.attempt;
    const { settled, head } = shift.job.work;
    this.#explained = [settled, head].flatMap(({ evidence }) => evidence?.weakenings ?? []);
    this.#lastSnapshot = shift.job.work.head.tree;
  }

  /** Commits the work as it stands, for a checkpoint. */
  keep(): Promise<void> {
    return this.#closing ?? this.#oneAtATime(() => this.#keep());
  }

  /** The tree is removed next, so any later checkpoint gets the outcome of this one. */
  close(): Promise<void> {
    return (this.#closing ??= this.keep());
  }

  /** Returns what the developer must put right, or nothing when the round is over, whether green or red. */
  judge(report: Implementation): Promise<string | undefined> {
    return this.#oneAtATime(async () => {
      if (report.outcome === "needs-repo" && !report.repo) return "Name the `repo`.";
      if (report.outcome === "false-premise" || report.outcome === "needs-repo") return undefined;
      const unresolved = await this.#resolveMerge();
      if (unresolved) return this.#sendBack(unresolved);
      this.#reasons.push(...(report.testChanges ?? []));
      this.#workshop.leftOut.keep(report.keep);
      const commit = await this.#commit(report);
      const leftOut = await this.#workshop.leftOut.takeNews(commit.tree);
      if (leftOut) return brief(leftOut, formattedBrief(this.#formatted));
      const verdict = this.isEmpty ? undefined : await this.#verdictOn(commit);
      this.#isOver = verdict === undefined;
      if (this.#isOver && !this.isEmpty && isGreen(this.#job.work.head)) await dropUndone(this.#job);
      return verdict && brief(verdict, formattedBrief(this.#formatted));
    });
  }

  async #keep(): Promise<void> {
    if (this.#isOver || this.#job.state.attempt !== this.#attempt) return;
    const tree = await this.#snapshot();
    if (tree !== this.#lastSnapshot) await commitWhole(this.#job, tree, unfinished(this.#subject));
    this.#lastSnapshot = tree;
  }

  /** Makes conflicting lock files again. Returns what still stands in the way of the merge. */
  async #resolveMerge(): Promise<string | undefined> {
    const conflicts = conflictsOf(this.#job.state);
    if (conflicts.length === 0) return undefined;
    const { tree } = await this.#workshop.snapshot();
    const marked = await stillMarked(this.#job.repository, tree, conflicts);
    if (marked.length > 0) return `Conflict markers remain in ${marked.join(", ")}.`;
    for (const path of conflicts.filter(isLockFile)) {
      const { exitCode, output } = await this.#workshop.sandbox.run(
        { ...relockCommand(path), timeoutSeconds: 600 },
        this.#shift.signal,
      );
      if (exitCode !== 0) return `${path} could not be regenerated:\n${digest(output)}`;
    }
    return undefined;
  }

  /** For a fault that leaves nothing for the gates to check. It counts as one of their retries. */
  #sendBack(fault: string): string {
    if (this.#job.state.counters.gateRetries++ < this.#job.config.limits.gateRetries) return fault;
    throw new Error(fault);
  }

  get #subject(): string {
    const { specs, issue, rework, isPartial } = this.#job.state;
    if (!this.#spec) return rework?.checks.length ? "Mend the failing checks" : "Address review findings";
    return specs.length > 1 || isPartial ? this.#spec.title : issue.title;
  }

  async #snapshot(): Promise<string> {
    const snapshot = await this.#workshop.snapshot();
    await this.#workshop.leftOut.note(snapshot);
    return snapshot.tree;
  }

  async #changedSince(commit: string, tree: string) {
    const folder = specsFolder(this.#job);
    return (await this.#job.repository.changes(commit, tree)).filter(({ path }) => !path.startsWith(folder));
  }

  async #commit({ summary }: Implementation): Promise<Commit> {
    const job = this.#job;

    this.#formatted = [];
    let snapshot = await this.#snapshot();
    let tree = snapshot;
    const changes = await this.#changedSince(await job.repos.whole(roundStart), tree);
    job.work.theirs = job.work.theirs.filter((theirs) => !changes.some(({ path }) => path === theirs));
    if (changes.length > 0) {
      const written = changes.filter(({ status }) => status !== "deleted").map(({ path }) => path);
      this.#formatted = await this.#workshop.format(written);
      if (this.#formatted.length > 0) {
        tree = snapshot = await this.#snapshot();
        job.work.formatted = [...new Set([...(job.work.formatted ?? []), ...this.#formatted])].slice(0, 100);
      }
      const specs = job.state.specs.map((spec) => (spec.id === this.#spec?.id ? { ...spec, result: summary } : spec));
      tree = await withSpecFiles(job, tree, specs);
    }
    this.isEmpty = (await this.#changedSince(await job.repos.base(), tree)).length === 0;
    const commit = await commitWhole(job, tree, { title: this.#subject, body: summary });
    this.#lastSnapshot = snapshot;
    return commit;
  }

  async #verdictOn(commit: Commit): Promise<string | undefined> {
    const job = this.#job;
    // The gates can take long, and the work must not be lost with the runner meanwhile.
    const needsCheck = !commit.secrets && !isGreen(commit);
    const [, evidence] = await Promise.all([job.record.save(), needsCheck && this.#check(commit)]);
    const checked = evidence ? this.#attach(evidence, commit) : commit;
    if (isGreen(checked)) return this.#askForBetterTests(checked) ?? this.#review(checked);

    // The same tree with more of its reasons given is progress.
    const attempt = `${commit.tree} ${checked.evidence?.weakenings.filter(({ planned }) => !planned).length}`;
    const isRepeat = this.#redAttempts.has(attempt);
    this.#redAttempts.add(attempt);
    if (isRepeat || job.state.counters.gateRetries >= job.config.limits.gateRetries) return undefined;
    job.state.counters.gateRetries++;
    return faultsBrief(job.work);
  }

  /** Once an issue, since a surviving mutant may be one that no test could catch. */
  #askForBetterTests({ evidence }: Commit): string | undefined {
    const { work } = this.#job;
    if (!evidence?.untested.isWeak || work.wasToldOfMutants || this.#spec?.change !== "behaviour") return undefined;
    work.wasToldOfMutants = true;
    return mutantsBrief(evidence);
  }

  async #check(commit: Commit): Promise<Evidence> {
    const known = this.#checked;
    const lacksOnlyReasons = known?.tree === commit.tree && faultsIn({ ...known, weakenings: [] }).length === 0;
    this.#checked = lacksOnlyReasons ? { ...known, commit: commit.sha } : await this.#runGates(commit);
    return withReasons(this.#checked, this.#reasons, this.#explained, this.#job.work.theirs);
  }

  #runGates(commit: Commit): Promise<Evidence> {
    const job = this.#job;
    const specs = job.state.specs.filter((spec) => isFinished(spec) || spec.id === this.#spec?.id);
    const { settled } = job.work;
    const isLater = this.#spec?.change === "behaviour" && specs.some(({ status }) => status === "done");
    return this.#workshop.check(commit, {
      behaviour: specs.some(({ change, status }) => change === "behaviour" && status !== "satisfied"),
      earlier: isLater && isGreen(settled) ? settled.evidence?.proof : undefined,
    });
  }

  #attach(evidence: Evidence, commit: Commit): Commit {
    const job = this.#job;
    for (const { name, verdict, summary } of evidence.gates) job.log("step", `Gate ${name}: ${verdict} (${summary})`);
    job.log("step", `Red, then green: ${evidence.proof.verdict} (${evidence.proof.summary})`);
    for (const found of evidence.weakenings) job.log("step", `Tests changed: ${found.path}: ${describe(found)}`);
    job.work.head = { ...commit, evidence };
    if (isSettled(job.state)) job.work.settled = job.work.head;
    return job.work.head;
  }

  /** With several specs, each one's diff gets a fresh reader and one fix pass. */
  async #review(commit: Commit): Promise<string | undefined> {
    const job = this.#job;
    const spec = currentSpec(job.state.specs);
    if (spec && this.#reviewed) spec.contested = !this.#reviewed.passed && this.#reviewed.tree === commit.tree;
    if (!this.#spec || job.state.specs.length === 1 || this.#reviewed || isSettled(job.state)) return undefined;
    const diff = await shownDiff(job, await job.repos.whole(({ settled }) => settled.sha), commit.tree);
    const review = await talk(this.#shift, {
      role: "reviewer",
      room: await readingRoom(job),
      touches: diff.paths,
      briefing: brief(
        section("The spec to review", specBrief(this.#spec)),
        commit.evidence && provenBrief(commit.evidence),
        diff.text,
      ),
      schema: reviewSchema,
    });
    this.#reviewed = { tree: commit.tree, passed: review.outcome === "approved" };
    return review.outcome === "rejected"
      ? `The gates passed, but a reviewer found this. Fix it and submit again.\n${findingsBrief(review)}`
      : undefined;
  }
}
