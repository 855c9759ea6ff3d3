import type { Step } from "../pipeline/decide.ts";
import { due, leave } from "../pipeline/quota.ts";
import type { Receipt } from "../pipeline/receipts.ts";
import { columnOf, sameName } from "../pipeline/stages.ts";
import { HOME, isOutward, type Effect } from "../pipeline/state.ts";
import { nextRequest } from "../pipeline/wake.ts";
import { roleAnswer, stageComment, threadReply } from "../render/comments.ts";
import { CAVEATS, noticeText } from "../render/notices.ts";
import { statusText } from "../render/status.ts";
import { stageOf } from "../stages/index.ts";
import { dropUnpublished } from "../workspace/commits.ts";
import { returnReserve } from "./budget.ts";
import type { Job } from "./job.ts";
import { changeMemory } from "./memory.ts";
import { postResult } from "./pull-result.ts";
import { openPulls, requestReviewers, warnInDescriptions } from "./pulls.ts";
import { push } from "./push.ts";

const DONE: Receipt = { kind: "done" };

/**
 * Carries out effects until the decision is to work, or to do nothing more. In the middle of the step `during` it
 * returns as soon as that step is over, so that the job keeps its hold on the record until it has cleared up.
 */
export async function publishPending(job: Job, during?: number): Promise<Exclude<Step, { kind: "publish" }>> {
  let hasJustRead = false;
  for (;;) {
    const step = await job.decide();
    if (during !== undefined && (job.state.step !== during || job.state.status !== "running"))
      return { kind: "nothing" };
    if (step.kind !== "publish") return step;
    // A stop may have come in since the issue was last read, and it must not lose the race against a push.
    const mustRead: boolean = isOutward(step.effect) && !hasJustRead;
    await (mustRead ? job.observe() : carryOut(job, step.effect));
    hasJustRead = mustRead;
  }
}

async function carryOut(job: Job, effect: Effect): Promise<void> {
  const receipt = await attempt(job, effect);
  if (!receipt) return;
  job.record.apply({ kind: "effect-tried", effect, receipt });
  if (receipt.kind === "moved") job.forgetCard();
  if (["pushed", "refused", "behind"].includes(receipt.kind)) await job.record.save();
  // What comes next depends on the checks and conflicts of the commit that was just published.
  if (receipt.kind === "pulled") await job.observe();
}

/** No receipt for an effect that stays pending. */
async function attempt(job: Job, effect: Effect): Promise<Receipt | undefined> {
  try {
    return await perform(job, effect);
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    if (effect.kind === "push" || effect.kind === "pull") return { kind: "refused", cause: "publish", detail };
    job.givenUp.set(effect.kind, `The ${effect.kind} failed, and will be tried again: ${detail}`);
    job.log("warning", `The ${effect.kind} failed, and will be tried again: ${detail}`);
    return undefined;
  }
}

async function perform(job: Job, effect: Effect): Promise<Receipt> {
  const { state, config, record, repos } = job;
  const { tracker, issue, redactor } = job.options;
  switch (effect.kind) {
    case "push":
      return push(repos, effect.commit, job.options);
    case "pull":
      return openPulls(repos);
    case "result":
      await postResult(job);
      return DONE;
    case "comment": {
      const { stage } = effect;
      const report = (record.reports as Record<string, unknown>)[stage];
      const parts = report === undefined ? undefined : stageOf(stage).comment?.(report, state, stage);
      return comment(job, stage, stageComment(stage, state, parts));
    }
    case "status":
      return comment(job, "status", statusText(state, config));
    case "move": {
      const column = columnOf(effect.column, config);
      const seen = job.observed.card;
      // Writing the column that the card already has could only overwrite a move that a person makes just now.
      const isThere = seen && sameName(seen.column, column) && sameName(state.card?.column ?? "", column);
      const card = isThere ? { column: seen.column, at: seen.at } : await tracker.move(column);
      return card ? { kind: "moved", ...card } : DONE;
    }
    case "answer":
      return comment(job, `answer:${effect.id}`, roleAnswer(effect.role, effect.text), effect.id);
    case "notice":
      // A local run prints its result, which says the same. A notice is never edited, so its id is not recorded.
      if (tracker.github)
        await comment(job, `notice:${effect.id}`, noticeText(effect, state, record.reports, config), effect.request);
      return DONE;
    case "caveat":
      await warnInDescriptions(repos, effect.caveat && CAVEATS[effect.caveat]);
      return DONE;
    case "reply": {
      const { pullRequests } = await repos.at(effect.folder ?? HOME);
      await pullRequests.github?.replyInThread(effect.thread, effect.step, redactor.redact(threadReply(effect)));
      return DONE;
    }
    case "memory":
      return changeMemory(job, effect);
    case "label":
      await tracker.github?.label(effect.label);
      return DONE;
    case "reviewers":
      await requestReviewers(repos);
      return DONE;
    case "prune":
      await dropUnpublished(repos);
      return DONE;
    case "release":
      await release(job);
      return DONE;
    case "wake":
      await tracker.dispatch({ issue: effect.issue, request: effect.request, command: "epic" });
      return DONE;
    case "dispatch":
      await tracker.dispatch({ issue, request: nextRequest(state.step), stage: effect.hint ?? state.stage });
      return DONE;
  }
}

async function comment(job: Job, key: string, body: string, answers?: string): Promise<Receipt> {
  const { tracker, redactor } = job.options;
  const id = await tracker.comment(key, redactor.redact(body), job.state.comments[key], answers);
  return { kind: "commented", key, id };
}

/** Gives up the issue's slot and wakes the oldest issues that now fit. They take their slots themselves. */
async function release(job: Job): Promise<void> {
  // Money is reserved only along with the slot, so that work after this asks for both again.
  returnReserve(job);
  const woken = await job.quota.change((quota, now) => {
    leave(quota, job.options.issue);
    if (["done", "stopped"].includes(job.state.status)) delete quota.touched?.[job.options.issue];
    const entries = due(quota, job.config);
    for (const entry of entries) entry.wokenAt ??= now;
    return entries;
  });
  for (const { issue, step } of woken)
    await job.options.tracker.dispatch({ issue, request: nextRequest(step), stage: "queued" });
}
