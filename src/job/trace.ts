import { describeCall } from "../agent/compaction.ts";
import type { TalkEvent } from "../agent/talk.ts";
import type { Shift } from "./shift.ts";

const LOGGED_CHARS = 300;

/** Puts what a role does into the job's log and the live status. `isJudged` says that its submit runs the gates. */
export function trace(
  { job, live }: Shift,
  who: { label: string; isJudged: boolean },
  event: Exclude<TalkEvent, { kind: "usage" | "turn" | "delegating" }>,
): void {
  // Redacted before it is cut, or the first half of a secret would no longer be recognised.
  const short = (text: string) => job.setting.redactor.redact(text).trim().slice(0, LOGGED_CHARS);
  // Children's lines interleave.
  const tag = /\bc\d+$/.exec(who.label)?.[0].replace(/.+/, "[$&] ") ?? "";
  if (event.kind === "retry")
    job.log("warning", `${tag}${event.reason} Trying again in ${Math.ceil(event.seconds)} s.`);
  else if (event.kind === "compacted") job.log("step", `The conversation of the ${who.label} is compacted`);
  else if (event.kind === "text") job.log("say", tag + short(event.text));
  else if (event.kind === "result") job.log("result", tag + short(event.text));
  else {
    const call = short(describeCall(event.name, event.args));
    live.activity = who.isJudged && call === "submit done" ? "Running the gates" : `${who.label}: ${call}`;
    job.log("tool", tag + call);
  }
}
