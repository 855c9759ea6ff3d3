import type { Config } from "../config/schema.ts";
import { LABELS, type Label, type Note } from "../pipeline/state.ts";
import type { BranchMove, CommitDraft, Host, Picture } from "../pipeline/tracker.ts";
import type { Pull } from "../pipeline/work.ts";
import { found, once, statusOf, type Api, type Repo } from "./api.ts";
import { jobLog } from "./checks.ts";
import { createOnce } from "./client.ts";
import { editProgress, findMarked, marked, type Desk } from "./comments.ts";
import { mayHaveRule, type Look } from "./look.ts";
import { readPicture } from "./pictures.ts";
import { readPull, replyInThread, type PullThread } from "./pull-thread.ts";
import { mustSign, pointBranch, signCommit } from "./signing.ts";
import type { IssuePlace } from "./tracker.ts";

export class GitHubHost implements Host {
  /** The pull request as last read, where there is no desk to ask. */
  pull: PullThread | undefined;
  readonly #place: IssuePlace;
  readonly #api: Api;
  readonly #repo: Repo;
  readonly #desk: Desk | undefined;
  #lastLabel: Label | undefined;

  /** Without the desk of an issue's tracker, it has seen nothing and asks GitHub for everything. */
  constructor(place: IssuePlace, desk?: Desk) {
    this.#place = place;
    this.#api = place.api;
    this.#repo = place.repo;
    this.#desk = desk;
  }

  get #look(): Look | undefined {
    return this.#desk?.reader.look;
  }

  get #viewer(): string {
    return this.#place.credentials.appLogin ?? this.#look?.thread.viewer.login ?? "";
  }

  get ciNotice(): string | undefined {
    if (!/^github-actions(\[bot\])?$/.test(this.#viewer)) return undefined;
    return "Castle pushed this with the workflow's own token, so your CI has not run, or awaits a writer's approval above. With `app-url` or a personal token it starts by itself.";
  }

  showProgress(id: string, text: string): Promise<void> {
    return editProgress(this.#api, this.#repo, id, text);
  }

  async acknowledge({ id }: Note): Promise<void> {
    const [kind, number] = id.split(":");
    if (kind === "comment")
      await this.#api.rest.reactions.createForIssueComment({
        ...this.#repo,
        ...once(),
        comment_id: Number(number),
        content: "+1",
      });
  }

  async label(label: Label | undefined): Promise<void> {
    const issue = { ...this.#repo, issue_number: this.#place.issue };
    const present = [this.#lastLabel, ...(this.#look?.thread.issue.labels?.nodes.map(({ name }) => name) ?? [])];
    const stale = LABELS.filter((each) => each !== label && present.includes(each));
    for (const name of stale) await found(this.#api.rest.issues.removeLabel({ ...issue, name }));
    if (label) await this.#api.rest.issues.addLabels({ ...issue, labels: [label] });
    this.#lastLabel = label;
  }

  async replyInThread(id: string, step: number, text: string): Promise<void> {
    const key = `thread:${step}`;
    const pull = this.#look?.pull ?? this.pull;
    const isAnswered = (read: PullThread | undefined) => {
      const thread = read?.reviewThreads.nodes.find((each) => each.id === id);
      // A thread that has been deleted needs no answer either.
      return !thread || findMarked(thread.comments.nodes, key) !== undefined;
    };
    if (!pull || isAnswered(pull)) return;
    await createOnce(
      () => replyInThread(this.#api, id, marked(key, text)),
      async () => isAnswered(await readPull(this.#api, { ...this.#repo, number: pull.number })) || undefined,
    );
  }

  /** One name that GitHub turns down would sink the rest, so each is asked for by itself. */
  async requestReviewers(pull: Pull, names: string[]): Promise<void> {
    const refused: string[] = [];
    for (const name of names.map((each) => each.replace(/^@/, ""))) {
      const [, team] = name.split("/");
      const who = team ? { team_reviewers: [team] } : { reviewers: [name] };
      await this.#api.rest.pulls
        .requestReviewers({ ...this.#repo, pull_number: pull.number, ...who })
        .catch((error: Error) => {
          if (statusOf(error) !== 422) throw error;
          this.#place.warn(`${name} cannot be requested as a reviewer: ${error.message}`);
          refused.push(name);
        });
    }
    pull.refused = refused;
  }

  jobLog(job: string): Promise<string> {
    return jobLog(this.#api, this.#repo, job);
  }

  picture(url: string): Promise<Picture> {
    const { thread, pull } = this.#look ?? {};
    const inThreads = pull?.reviewThreads.nodes.flatMap(({ comments }) => comments.nodes) ?? [];
    const writings = [
      thread?.issue,
      ...(thread?.comments ?? []),
      ...(pull?.comments.nodes ?? []),
      ...(pull?.reviews.nodes ?? []),
      ...inThreads,
    ];
    return readPicture(this.#api, this.#place.url, url, writings.find((each) => each?.body.includes(url))?.id);
  }

  mustSign(branches: string[], config: Config): Promise<boolean> {
    const isPersonal = !this.#viewer.endsWith("[bot]") && !this.ciNotice;
    const mayBeRuled = mayHaveRule(this.#look, "required_signatures") ? branches : [];
    return mustSign(this.#api, this.#repo, { branches: mayBeRuled, config, isPersonal });
  }

  signCommit(draft: CommitDraft): Promise<string> {
    return signCommit(this.#api, this.#repo, draft);
  }

  pointBranch(name: string, sha: string, how: BranchMove): Promise<boolean> {
    return pointBranch(this.#api, this.#repo, { name, sha, how });
  }
}
