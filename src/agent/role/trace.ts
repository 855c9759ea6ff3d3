import { describeCall } from "../compaction.ts";
import type { ConversationEvent } from "../conversation-options.ts";
import type { RoleContext } from "./context.ts";

const LOGGED_CHARS = 300;

/** Puts what a role does into the job's log and the live status. `isJudged` says that its submit runs the gates. */
export function trace(
  { repos: { log, redactor }, live }: RoleContext,
  who: { label: string; isJudged: boolean },
  event: Exclude<ConversationEvent, { kind: "usage" | "turn" | "delegating" }>,
): void {
  // Redacted before it is cut, or the first half of a secret would no longer be recognised.
  const short = (text: string) => redactor.redact(text).trim().slice(0, LOGGED_CHARS);
  // Subagents' lines interleave.
  const tag = /\bc\d+$/.exec(who.label)?.[0].replace(/.+/, "[$&] ") ?? "";
  if (event.kind === "retry")
    log("warning", tag + event.reason + (event.seconds > 0 ? ` Trying again in ${Math.ceil(event.seconds)} s.` : ""));
  else if (event.kind === "compacted") log("step", `The conversation of the ${who.label} is compacted`);
  else if (event.kind === "text") log("say", tag + short(event.text));
  else if (event.kind === "result") log("result", tag + short(event.text));
  else {
    const call = short(describeCall(event.name, event.args));
    live.activity = who.isJudged && call === "submit done" ? "Running the gates" : `${who.label}: ${call}`;
    log("tool", tag + call);
  }
}
