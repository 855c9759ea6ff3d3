import type { ThreadAnswer } from "../pipeline/review.ts";
import { fit, inline, prose } from "./escape.ts";
import { paragraphs } from "./layout.ts";

/** Castle's answer in a review thread. Whether there is a commit is Castle's word, not the developer's. */
export function threadReply({ outcome, reply, commit }: ThreadAnswer & { commit?: string }): string {
  const verdict =
    outcome === "declined" ? "**Declined.**" : commit ? `**Fixed** in ${commit}.` : "**No change was made.**";
  return fit({ head: paragraphs(verdict, prose(reply)), details: [], tail: "" });
}

export const roleAnswer = (role: string, text: string): string =>
  fit({ head: paragraphs(`## The ${inline(role)}'s answer`, prose(text)), details: [], tail: "" });
