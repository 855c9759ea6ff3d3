import pLimit from "p-limit";
import { brief, findingsBrief, formattedBrief, section, specBrief } from "../../agent/briefing.ts";
import { faultsBrief, mutantsBrief, provenBrief } from "../../agent/evidence-briefing.ts";
import { remarksOf } from "../../agent/ledger.ts";
import { stillMarked } from "../../git/history.ts";
import { describe, faultsIn, type Evidence, type Weakening } from "../../pipeline/evidence.ts";
import { withReasons, type Reason } from "../../pipeline/reasons.ts";
import { reviewSchema, type Implementation } from "../../pipeline/reports.ts";
import { conflictsOf, isSettled } from "../../pipeline/repos.ts";
import { currentSpec, isFinished, type Spec } from "../../pipeline/specs.ts";
import { isGreen, type Commit } from "../../pipeline/work.ts";
import { digest } from "../../tools/digest.ts";
import { roundStart, specsFolder, unfinished, withSpecFiles } from "../../workspace/commits.ts";
import type { Repos } from "../../workspace/repos.ts";
import { isLockFile, relockCommand } from "../../languages/lock-files.ts";
import { commitWhole } from "../../workspace/split-tree.ts";
import { dropUndone } from "../../workspace/replace.ts";
import { openReadWorkspace } from "../../workspace/read-workspace.ts";
import type { StageContext } from "../stage.ts";
import { shownDiff } from "../../agent/role/shown-diff.ts";
import { runRole } from "../../agent/role/run-role.ts";
import type { DevWorkspace } from "../../workspace/dev-workspace.ts";

/** Commits the developer's work tree, and checks it on each submit. One serves one round. */
export class SubmissionCheck {
  /** The whole branch changes nothing. */
  isEmpty = false;
  readonly #context: StageContext;
  readonly #repos: Repos;
  readonly #workspace: DevWorkspace;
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

  constructor(context: StageContext, workspace: DevWorkspace) {
    this.#context = context;
    this.#repos = context.repos;
    this.#workspace = workspace;
    this.#spec = currentSpec(context.repos.state.specs);
    this.#attempt = context.repos.state.attempt;
    const { settled, head } = context.repos.home.work;
    this.#explained = [settled, head].flatMap(({ evidence }) => evidence?.weakenings ?? []);
    this.#lastSnapshot = context.repos.home.work.head.tree;
  }

  /** Commits the work as it stands, for a checkpoint. */
  commitUnfinished(): Promise<void> {
    return this.#oneAtATime(async () => {
      if (this.#isOver || this.#repos.state.attempt !== this.#attempt) return;
      const tree = await this.#snapshot();
      if (tree !== this.#lastSnapshot) await commitWhole(this.#repos, tree, unfinished(this.#subject));
      this.#lastSnapshot = tree;
    });
  }

  /** Returns what the developer must put right, or nothing when the round is over, whether green or red. */
  judge(report: Implementation): Promise<string | undefined> {
    return this.#oneAtATime(async () => {
      if (report.outcome === "needs-repo" && !report.repo) return "Name the `repo`.";
      if (report.outcome === "false-premise" || report.outcome === "needs-repo") return undefined;
      const unresolved = await this.#resolveMerge();
      if (unresolved) return this.#sendBack(unresolved);
      this.#reasons.push(...(report.testChanges ?? []));
      this.#workspace.leftOut.keep(report.keep);
      const commit = await this.#commit(report);
      const leftOut = await this.#workspace.leftOut.takeNews(commit.tree);
      if (leftOut) return brief(leftOut, formattedBrief(this.#formatted));
      const verdict = this.isEmpty ? undefined : await this.#verdictOn(commit);
      this.#isOver = verdict === undefined;
      this.#noteFailure(report);
      if (this.#isOver && !this.isEmpty && isGreen(this.#repos.home.work.head)) await dropUndone(this.#repos);
      return verdict && brief(verdict, formattedBrief(this.#formatted));
    });
  }

  /** If the round ends red, a person is told what was tried. */
  #noteFailure({ summary, diagnosis }: Implementation): void {
    const { home, record } = this.#repos;
    const faults = home.work.head.evidence ? faultsIn(home.work.head.evidence) : [];
    if (faults.length === 0 || summary === "") return;
    record.apply({ kind: "gates-failed", tried: { summary, faults, ...(diagnosis && { diagnosis }) } });
  }

  /** Makes conflicting lock files again. Returns what still stands in the way of the merge. */
  async #resolveMerge(): Promise<string | undefined> {
    const conflicts = conflictsOf(this.#repos.state);
    if (conflicts.length === 0) return undefined;
    const { tree } = await this.#workspace.snapshot();
    const marked = await stillMarked(this.#repos.repository, tree, conflicts);
    if (marked.length > 0) return `Conflict markers remain in ${marked.join(", ")}.`;
    for (const path of conflicts.filter(isLockFile)) {
      const { exitCode, output } = await this.#workspace.sandbox.run(
        { ...relockCommand(path), timeoutSeconds: 600 },
        this.#context.signal,
      );
      if (exitCode !== 0) return `${path} could not be regenerated:\n${digest(output)}`;
    }
    return undefined;
  }

  /** For a fault that leaves nothing for the gates to check. It counts as one of their retries. */
  #sendBack(fault: string): string {
    if (this.#takeRetry()) return fault;
    throw new Error(fault);
  }

  /** Whether the developer may try once more. */
  #takeRetry(): boolean {
    const { state, config, record } = this.#repos;
    if (state.counters.gateRetries >= config.limits.gateRetries) return false;
    record.apply({ kind: "sent-back-by-gates" });
    return true;
  }

  get #subject(): string {
    const { specs, issue, rework, isPartial } = this.#repos.state;
    if (!this.#spec) return rework?.checks.length ? "Mend the failing checks" : "Address review findings";
    return specs.length > 1 || isPartial ? this.#spec.title : issue.title;
  }

  async #snapshot(): Promise<string> {
    const snapshot = await this.#workspace.snapshot();
    await this.#workspace.leftOut.note(snapshot);
    return snapshot.tree;
  }

  async #changedSince(commit: string, tree: string) {
    const folder = specsFolder(this.#repos);
    return (await this.#repos.repository.changes(commit, tree)).filter(({ path }) => !path.startsWith(folder));
  }

  async #commit({ title, summary }: Implementation): Promise<Commit> {
    const repos = this.#repos;

    this.#formatted = [];
    let snapshot = await this.#snapshot();
    let tree = snapshot;
    const changes = await this.#changedSince(await repos.whole(roundStart), tree);
    repos.home.update({
      theirs: repos.home.work.theirs.filter((theirs) => !changes.some(({ path }) => path === theirs)),
    });
    if (changes.length > 0) {
      const written = changes.filter(({ status }) => status !== "deleted").map(({ path }) => path);
      this.#formatted = await this.#workspace.format(written);
      if (this.#formatted.length > 0) {
        tree = snapshot = await this.#snapshot();
        repos.home.update({
          formatted: [...new Set([...(repos.home.work.formatted ?? []), ...this.#formatted])].slice(0, 100),
        });
      }
      const specs = repos.state.specs.map((spec) => (spec.id === this.#spec?.id ? { ...spec, result: summary } : spec));
      tree = await withSpecFiles(repos, tree, specs);
    }
    this.isEmpty = (await this.#changedSince(await repos.base(), tree)).length === 0;
    const commit = await commitWhole(repos, tree, { title: title ?? this.#subject, body: summary });
    this.#lastSnapshot = snapshot;
    return commit;
  }

  async #verdictOn(commit: Commit): Promise<string | undefined> {
    const repos = this.#repos;
    // The gates can take long, and the work must not be lost with the runner meanwhile.
    const needsCheck = !commit.secrets && !isGreen(commit);
    const [, evidence] = await Promise.all([repos.record.save(), needsCheck && this.#check(commit)]);
    const checked = evidence ? this.#attach(evidence, commit) : commit;
    if (isGreen(checked)) return this.#askForBetterTests(checked) ?? this.#review(checked);

    // The same tree with more of its reasons given is progress.
    const attempt = `${commit.tree} ${checked.evidence?.weakenings.filter(({ planned }) => !planned).length}`;
    const isRepeat = this.#redAttempts.has(attempt);
    this.#redAttempts.add(attempt);
    return !isRepeat && this.#takeRetry() ? faultsBrief(repos.home.work) : undefined;
  }

  /** Once an issue, since a surviving mutant may be one that no test could catch. */
  #askForBetterTests({ evidence }: Commit): string | undefined {
    const { home } = this.#repos;
    if (!evidence?.untested.isWeak || home.work.wasToldOfMutants || this.#spec?.change !== "behaviour")
      return undefined;
    home.update({ wasToldOfMutants: true });
    return mutantsBrief(evidence);
  }

  async #check(commit: Commit): Promise<Evidence> {
    const known = this.#checked;
    const lacksOnlyReasons = known?.tree === commit.tree && faultsIn({ ...known, weakenings: [] }).length === 0;
    this.#checked = lacksOnlyReasons ? { ...known, commit: commit.sha } : await this.#runGates(commit);
    // The tests of a person's pull request are not the developer's to rewrite.
    if (this.#repos.state.theirPull && this.#checked.proof.verdict === "failed")
      this.#checked = { ...this.#checked, proof: { ...this.#checked.proof, verdict: "unproven" } };
    return withReasons(this.#checked, this.#reasons, this.#explained, this.#repos.home.work.theirs);
  }

  #runGates(commit: Commit): Promise<Evidence> {
    const repos = this.#repos;
    const specs = repos.state.specs.filter((spec) => isFinished(spec) || spec.id === this.#spec?.id);
    const { settled } = repos.home.work;
    const isLater = this.#spec?.change === "behaviour" && specs.some(({ status }) => status === "done");
    return this.#workspace.check(commit, {
      behaviour: specs.some(({ change, status }) => change === "behaviour" && status !== "satisfied"),
      earlier: isLater && isGreen(settled) ? settled.evidence?.proof : undefined,
    });
  }

  #attach(evidence: Evidence, commit: Commit): Commit {
    const repos = this.#repos;
    for (const { name, verdict, summary } of evidence.gates) repos.log("step", `Gate ${name}: ${verdict} (${summary})`);
    repos.log("step", `Red, then green: ${evidence.proof.verdict} (${evidence.proof.summary})`);
    for (const found of evidence.weakenings) repos.log("step", `Tests changed: ${found.path}: ${describe(found)}`);
    repos.home.update({ head: { ...commit, evidence } });
    if (isSettled(repos.state)) repos.home.update({ settled: repos.home.work.head });
    return repos.home.work.head;
  }

  /** With several specs, each one's diff gets a fresh reader and one fix pass. */
  async #review(commit: Commit): Promise<string | undefined> {
    const repos = this.#repos;
    if (this.#reviewed) {
      const isContested = !this.#reviewed.passed && this.#reviewed.tree === commit.tree;
      repos.record.apply({ kind: "spec-reviewed", isContested });
    }
    if (!this.#spec || repos.state.specs.length === 1 || this.#reviewed || isSettled(repos.state)) return undefined;
    const diff = await shownDiff(repos, await repos.whole(({ settled }) => settled.sha), commit.tree);
    const review = await runRole(this.#context, {
      role: "reviewer",
      workspace: await openReadWorkspace(repos, this.#context.machine),
      touches: diff.paths,
      briefing: brief(
        section("The spec to review", specBrief(this.#spec)),
        commit.evidence && provenBrief(commit.evidence),
        diff.text,
      ),
      schema: reviewSchema,
    });
    for (const entry of remarksOf(review, this.#spec.id)) repos.record.apply({ kind: "ledger-noted", entry });
    this.#reviewed = { tree: commit.tree, passed: review.outcome === "approved" };
    return review.outcome === "rejected"
      ? `The gates passed, but a reviewer found this. Fix it and submit again.\n${findingsBrief(review)}`
      : undefined;
  }
}
