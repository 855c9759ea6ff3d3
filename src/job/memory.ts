import { CitedCode } from "../git/cited-code.ts";
import { lessonId, type Edit, type Lesson } from "../pipeline/memory/lessons.ts";
import type { MemoryEffect } from "../pipeline/memory/requests.ts";
import { lessonText, whyUnfit } from "../pipeline/memory/text.ts";
import type { Tick } from "../pipeline/memory/ticks.ts";
import type { Receipt } from "../pipeline/receipts.ts";
import { RecordError } from "../pipeline/stored.ts";
import { timestamp } from "../pipeline/tracker.ts";
import { inline } from "../render/escape.ts";
import { memoryAnswer, type Refusal } from "../render/memory.ts";
import type { Repos } from "../workspace/repos.ts";
import type { Job } from "./job.ts";

/** Remembers, forgets, or keeps a merged pull request's ticked lessons. No model is called. */
export async function changeMemory(job: Job, { id, task }: MemoryEffect): Promise<Receipt> {
  const { memory, options } = job;
  const { github } = options.tracker;
  if (!github) return { kind: "done" };
  const change = async (edit: Edit, refused: Refusal[] = []): Promise<Receipt> => {
    try {
      const outcomes = edit.add?.length === 0 ? {} : await memory.change(id, edit);
      const text = memoryAnswer({ ...edit, refused, outcomes, lessons: await memory.lessons() });
      job.log("step", text);
      return { kind: "answered", text };
    } catch (error) {
      if (error instanceof RecordError) return { kind: "answered", text: `The memory is unchanged. ${error.message}` };
      throw error;
    }
  };
  if (task.kind === "forget") return change({ forget: task.ids });
  const { url } = task;
  if (task.kind === "remember") {
    const { add, refused } = await lessonsFrom(job, [{ text: task.rule, by: task.by }], { how: "typed", url });
    return change({ add, only: { url, ids: task.all } }, refused);
  }
  // A line that no one has reworded is kept without the escapes that the description needed.
  const offered = new Map(job.state.lessons.map((text) => [inline(text), text]));
  const ticks = (await github.ticks(task)).map((tick) => ({ ...tick, text: offered.get(tick.text) ?? tick.text }));
  if (ticks.length === 0) return { kind: "done" };
  const { add, refused } = await lessonsFrom(job, ticks, { how: "ticked", url });
  return change({ add }, refused);
}

async function lessonsFrom({ repos, options }: Job, wanted: Tick[], origin: Pick<Lesson, "how" | "url">) {
  const add = new Map<string, Lesson>();
  const refused: Refusal[] = [];
  let code: CitedCode | undefined;
  for (const each of wanted) {
    // Masked first as well, since cleaning may change a secret's characters.
    const text = repos.redactor.redact(lessonText(repos.redactor.redact(each.text)));
    const why = "why" in each ? each.why : whyUnfit(text);
    if (why) refused.push({ text, why });
    if (why || !("by" in each)) continue;
    code ??= await latestCode(repos, options.defaultBranch);
    const id = lessonId(text);
    add.set(id, { id, text, by: each.by, ...origin, at: timestamp(), ...(await code.cite(text)) });
  }
  return { add: [...add.values()], refused };
}

/** The job may have started before the merge that brought the code in. */
async function latestCode({ repository, home, trusted }: Repos, defaultBranch: string): Promise<CitedCode> {
  const { remote } = home;
  const commit = (await remote.tipOf(defaultBranch)) ?? trusted.commit;
  if (!(await repository.objects([commit]))[0]) await remote.fetch(commit);
  return new CitedCode({ repository, remote, commit, isHidden: trusted.isHidden });
}
