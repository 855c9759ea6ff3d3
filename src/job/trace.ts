import type { TalkEvent } from "../agent/talk.ts";
import type { RoleName } from "../config/schema.ts";
import type { Shift } from "./shift.ts";

const LOGGED_CHARS = 300;

/** Puts what a role does into the job's log and the live status. */
export function trace(
  { job, live }: Shift,
  role: RoleName,
  event: Exclude<TalkEvent, { kind: "usage" | "turn" }>,
): void {
  // Redacted before it is cut, or the first half of a secret would no longer be recognised.
  const short = (text: string) => job.setting.redactor.redact(text).trim().slice(0, LOGGED_CHARS);
  if (event.kind === "retry") job.log("warning", `${event.reason} Trying again in ${Math.ceil(event.seconds)} s.`);
  else if (event.kind === "text") job.log("say", short(event.text));
  else if (event.kind === "result") job.log("result", short(event.text));
  else {
    const { command, pattern, glob, path, outcome } = (event.args ?? {}) as Record<string, string | undefined>;
    const call = short(`${event.name} ${command ?? pattern ?? glob ?? path ?? outcome ?? ""}`);
    const isJudged = role === "developer" && event.name === "submit" && outcome === "done";
    live.activity = isJudged ? "Running the gates" : `${role}: ${call}`;
    job.log("tool", call);
  }
}
