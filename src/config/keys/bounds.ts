import { Type } from "typebox";
import { amount, count, flag, list, section } from "./kinds.ts";

/** Whose word counts, and how far the work may go. */
export const BOUND_KEYS = {
  trusted: list("Logins without write permission whose text and commands count."),
  protect: flag(true, "Wait for `/castle approve` before pushing a change to workflows or Castle's settings."),
  paused: flag(false, "Start no stage until this is switched off."),
  budget: section(
    {
      usd: amount(10, "US dollars per issue, across runs."),
      tokens: count(200_000_000, 1, "Tokens per issue, cached ones included. It is the only cap on a free model."),
      dailyUsd: amount(100, "US dollars per repository and UTC day."),
    },
    "Spending caps.",
  ),
  limits: section(
    {
      rejections: count(5, 0, "Times that Audit may send the work back."),
      gateRetries: count(3, 0, "Times that failed gates go back to the developer in one job."),
      stageMinutes: amount(45, "Minutes for one stage."),
      checkpointMinutes: amount(3, "Minutes between checkpoints."),
      hunkSeconds: count(
        60,
        0,
        "Time limit for [mutants](evidence.md#mutants), apart from those that the proof needs.",
      ),
      subagents: Type.Integer({
        default: 4,
        minimum: 1,
        maximum: 10,
        description: "Subagents that one role can run at once. The rest queue.",
      }),
      issues: count(10, 1, "Issues that the repository works on at once."),
    },
    "Other bounds.",
  ),
};
