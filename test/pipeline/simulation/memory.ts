import { edited, lessonId } from "../../../src/pipeline/memory/lessons.ts";
import type { MemoryEffect } from "../../../src/pipeline/memory/requests.ts";
import type { Receipt } from "../../../src/pipeline/receipts.ts";

/** What Audit suggests in every story, and what a writer always ticks. */
export const TICKED = "Add up in cents";

/** The memory's ref. As in `MemoryStore`, a change is made once for each id. */
export class Memory {
  lessons = [];
  /** The id of each change, in the order in which they were made. */
  readonly changes: string[] = [];

  perform({ id, task }: MemoryEffect): Receipt {
    const text = task.kind === "remember" ? task.rule : TICKED;
    const edit: any = task.kind === "forget" ? { forget: task.ids } : { add: [{ id: lessonId(text), text, url: id }] };
    if (!this.changes.includes(id)) {
      this.changes.push(id);
      this.lessons = edited(this.lessons, edit).lessons;
    }
    return { kind: "answered", text: "Changed." };
  }
}
