import { isUnasked, taskOf } from "../pipeline/their-pull.ts";
import { checkText, fixText, isRed, nothingToReview, reviewOf } from "../render/their-pull.ts";
import type { Job } from "./job.ts";

/** Posts what came of a check, a review or a fix on a pull request. A repeat finds it by its key, and posts nothing. */
export async function postResult(job: Job): Promise<void> {
  await job.observe();
  const { state, record, observed, options } = job;
  const { tracker, redactor, address } = options;
  const task = taskOf(state);
  const { checked, reviewed } = state.theirPull ?? {};
  const latest = observed.theirPull?.head;
  const key = `${task.kind}:${task.id}:${state.step}`;
  const comment = async (text: string, as = key) => {
    await tracker.comment(as, redactor.redact(text), undefined);
  };

  if (task.kind === "fix") {
    const diff = task.patch && (await record.read(task.patch.file))?.toString();
    return comment(fixText(state, record.reports, { url: address.url, diff, ciNotice: tracker.github?.ciNotice }));
  }
  if (!checked) return;
  const { evidence } = checked;
  // Each push would otherwise leave one more comment.
  if (task.kind === "check" || !reviewed)
    return comment(checkText(state, evidence, latest), isUnasked(task) ? "check" : key);
  if (reviewed.isSkipped) {
    const check = isRed(evidence) ? `\n\n${checkText(state, evidence, latest)}` : "";
    return isUnasked(task) && !check ? undefined : comment(nothingToReview(reviewed) + check);
  }

  // GitHub refuses a whole review for one line that its diff lacks, as after a force push or in a very large file.
  // It refuses any review from a person who has one pending, as a personal token's owner may.
  const form = (isInline: boolean) => reviewOf(state, reviewed, evidence, { latest, isInline });
  const [whole, plain] = [form(true), form(false)];
  for (const part of [whole, plain, ...whole.comments]) part.body = redactor.redact(part.body);
  if (!(await tracker.github?.review(key, [whole, plain]))) await comment(plain.body);
}
